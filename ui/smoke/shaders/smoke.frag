uniform sampler2D lightBuffer;

in vec2 corner;
in vec2 lightPlace;
flat in float opacity;
flat in vec3 sunlight;
flat in vec3 glow;

out vec4 colour;

void main() {
    float alpha = opacity * max(1.0 - dot(corner, corner), 0.0);
    vec4 light = texture(lightBuffer, lightPlace);
    vec3 scattered = sunlight * light.rgb * light.rgb + (skyColour * 0.1 + 0.01) * (0.15 + sunlight.r * light.a);
    colour = vec4(scattered + glow, 1.0) * alpha;
}
