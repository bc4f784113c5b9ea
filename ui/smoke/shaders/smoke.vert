out vec2 corner;
out vec2 lightPlace;
flat out float opacity;
flat out vec3 sunlight;
flat out vec3 glow;

void main() {
    vec4 particle = ownParticle();
    corner = ownCorner();
    vec3 position = particle.xyz + (right * corner.x + up * corner.y) * radiusOf(particle);
    lightPlace = inLightBuffer(position);

    // Smoke thins out just before the lens, where one sprite would fill the view.
    float depth = dot(particle.xyz - eye, forward);
    opacity = 0.085 * densityOf(particle) * smoothstep(0.15, 0.6, depth);

    // Flame cools unevenly, through yellow and red, to soot, which pales as it spreads.
    vec3 ripple = sin(particle.xyz * 13.0 + 1.5 * sin(particle.yzx * 9.0));
    float heat = exp(-(particle.w + 0.01) * (9.5 + 2.9 * (ripple.x + ripple.y + ripple.z)));
    glow = emberColour * 2.6 * pow(heat, 2.0) + vec3(7.0, 3.6, 0.9) * pow(heat, 9.0);
    float paleness = mix(0.03, 1.0, smoothstep(0.12, 0.6, particle.w));

    // Smoke scatters light forwards, so it is brightest against the sun.
    float againstSun = dot(normalize(eye - particle.xyz), lightDirection) * 0.5 + 0.5;
    sunlight = sunColour * paleness * (1.25 + 0.6 * againstSun * againstSun);

    vec2 across = vec2(dot(position - eye, right), dot(position - eye, up));
    gl_Position = opacity > 0.0 ? vec4(across / halfView, 0.0, depth) : outOfSight;
}
