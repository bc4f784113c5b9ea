in vec2 corner;
flat in float opacity;

out vec4 absorbed;

// Red gets furthest. The fourth channel stands for light that has been scattered many times, and goes deeper still.
const vec4 absorption = vec4(0.6, 0.8, 1.0, 0.1);

void main() {
    absorbed = absorption * opacity * max(1.0 - dot(corner, corner), 0.0);
}
