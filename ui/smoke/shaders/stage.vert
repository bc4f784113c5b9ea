out vec2 screen;

// One triangle covers the frame, upside down, because an image in the host's memory begins with its top row.
void main() {
    screen = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    gl_Position = vec4(screen.x, -screen.y, 0.0, 1.0);
}
