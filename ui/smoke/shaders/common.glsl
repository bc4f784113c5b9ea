#version 330 core

// Every shader begins with this file. Colours are linear until the stage's last line.

uniform vec3 eye;
uniform vec3 forward;
uniform vec3 right;
uniform vec3 up;
uniform vec2 halfView;  // Tangents of half the field of view.

uniform mat4 lightView;  // Parallel rays; x and y run from -1 to 1 over the light buffer.
uniform vec3 lightDirection;
uniform vec3 emitter;

const vec3 sunColour = vec3(1.0, 0.86, 0.68);
const vec3 skyColour = vec3(0.20, 0.34, 0.62);
const vec3 emberColour = vec3(1.0, 0.27, 0.04);

vec2 inLightBuffer(vec3 position) {
    return (lightView * vec4(position, 1.0)).xy * 0.5 + 0.5;
}

