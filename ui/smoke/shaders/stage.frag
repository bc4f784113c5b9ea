uniform sampler2D lightBuffer;
uniform sampler2D smokeBuffer;

in vec2 screen;

out vec4 colour;

vec3 sky(vec3 ray) {
    float height = max(ray.y, 0.0);
    float sunward = max(dot(ray, -lightDirection), 0.0);
    vec3 dusk = mix(vec3(0.001, 0.002, 0.007), vec3(0.009, 0.024, 0.056), exp(-4.5 * height));
    return dusk + vec3(0.30, 0.10, 0.015) * pow(sunward, 6.0) * exp(-9.0 * height);
}

// How much of a pixel the joints between tiles cover.
float joints(vec2 place) {
    const float halfWidth = 0.003;
    vec2 pixel = fwidth(place) + 1e-5;
    vec2 away = abs(fract(place + 0.5) - 0.5);
    vec2 cover = clamp(1.0 - (away - halfWidth) / pixel, 0.0, 1.0) * min(2.0 * halfWidth / pixel, 1.0);
    return max(cover.x, cover.y);
}

vec3 floorAt(vec3 place) {
    vec2 middle = inLightBuffer(place);
    vec2 texel = 0.75 / vec2(textureSize(lightBuffer, 0));
    vec4 light = (texture(lightBuffer, middle + texel) + texture(lightBuffer, middle - texel) +
                  texture(lightBuffer, middle + vec2(texel.x, -texel.y)) +
                  texture(lightBuffer, middle - vec2(texel.x, -texel.y))) / 4.0;
    vec2 offCentre = place.xz - vec2(-0.9, 0.7);
    float pool = exp(-0.11 * dot(offCentre, offCentre));

    vec3 toEmitter = emitter - place;
    float ember = toEmitter.y * pow(dot(toEmitter, toEmitter) + 0.2, -1.5);

    vec3 lit = sunColour * 1.9 * pool * mix(light.rgb, light.aaa, 0.15) + skyColour * 0.3 + emberColour * 3.0 * ember;
    float tile = mod(floor(place.x) + floor(place.z), 2.0);
    return lit * vec3(0.075, 0.095, 0.135) * (1.0 - 0.14 * tile * pool) * (1.0 - 0.5 * joints(place.xz));
}

vec3 stage(vec3 ray) {
    float reach = eye.y / max(-ray.y, 1e-3);
    vec3 place = eye + ray * reach;
    float clear = ray.y < 0.0 ? exp(-0.002 * dot(place.xz, place.xz)) : 0.0;
    return mix(sky(ray), floorAt(place), clear);
}

// The flame lights up the air around it.
vec3 halo(vec3 ray) {
    vec3 toEmitter = emitter - eye;
    vec3 miss = toEmitter - ray * max(dot(toEmitter, ray), 0.0);
    float nearness = 1.0 / (1.0 + 7.0 * dot(miss, miss));
    return emberColour * 0.3 * nearness * nearness;
}

// Rolls highlights off as film does, encodes for the display, and deepens the shadows.
vec3 developed(vec3 light) {
    vec3 encoded = pow(1.0 - exp(-1.45 * light), vec3(1.0 / 2.2));
    return mix(encoded, smoothstep(0.0, 1.0, encoded), 0.4);
}

void main() {
    vec3 ray = normalize(forward + right * screen.x * halfView.x + up * screen.y * halfView.y);
    vec4 smoke = texture(smokeBuffer, screen * 0.5 + 0.5);
    float vignette = 1.0 - 0.22 * dot(screen, screen);
    vec3 light = (smoke.rgb + (stage(ray) + halo(ray)) * (1.0 - smoke.a)) * vignette;

    // Half a level of noise hides the bands in the dark sky.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    colour = vec4(developed(light) + dither / 255.0, smoke.a);
}
