out vec2 corner;
flat out float opacity;

void main() {
    vec4 particle = ownParticle();
    corner = ownCorner();
    vec2 centre = (lightView * vec4(particle.xyz, 1.0)).xy;
    float unitLength = length(vec3(lightView[0].x, lightView[1].x, lightView[2].x));

    // The buffer's rim stays clear, so that whatever lies beyond it is lit.
    float rim = smoothstep(0.06, 0.2, 1.0 - max(abs(centre.x), abs(centre.y)));
    opacity = 0.08 * densityOf(particle) * rim;
    gl_Position = opacity > 0.0 ? vec4(centre + corner * radiusOf(particle) * unitLength, 0.0, 1.0) : outOfSight;
}
