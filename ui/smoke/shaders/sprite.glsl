// Vertex shaders have no attributes: six vertices in a row make the square of one particle.

uniform samplerBuffer particles;  // w is the share of its life that has passed.
uniform float spriteRadius;
uniform float spriteDensity;

const vec4 outOfSight = vec4(2.0, 2.0, 2.0, 1.0);

vec4 ownParticle() {
    return texelFetch(particles, gl_VertexID / 6);
}

// Bit i of each mask tells whether vertex i lies on the positive side.
vec2 ownCorner() {
    return vec2((ivec2(0x16, 0x34) >> (gl_VertexID % 6)) & 1) * 2.0 - 1.0;
}

// A sprite spreads and thins as it ages. Over its life, its mean area is that of spriteRadius.
float spreadOf(vec4 particle) {
    return 0.4 + 1.2 * particle.w;
}

float radiusOf(vec4 particle) {
    return spriteRadius * sqrt(spreadOf(particle));
}

float densityOf(vec4 particle) {
    return spriteDensity * smoothstep(0.0, 0.9, 1.0 - particle.w) / spreadOf(particle);
}

