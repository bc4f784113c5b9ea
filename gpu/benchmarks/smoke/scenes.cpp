#include "gpu/benchmarks/smoke/scenes.h"

#include "gpu/benchmarks/smoke/motion.h"

namespace wg::smoke {

Scene sceneOf(SceneId scene) {
    switch (scene) {
        case SceneId::Classic: break;
        case SceneId::Near: return {.particles = classicParticles, .eye = {0, 1.8F, 2.6F}};
        case SceneId::Far: return {.particles = classicParticles, .eye = {0, 3, 9}};
        case SceneId::Heavy:
            return {.particles = 1U << 20U,
                    .picture = {.width = 2560, .height = 1440, .smokeDivisor = 1, .lightSide = 1024, .slices = 128},
                    .stepsPerFrame = 4};
        case SceneId::Brief: return {.particles = classicParticles, .stepsPerFrame = 4, .longestLap = Seconds(15)};
        case SceneId::Small:
            return {.particles = 4096,
                    .picture = {.width = 320, .height = 256, .lightSide = 96, .slices = 16},
                    .stepsPerFrame = 6};
        case SceneId::Tiny:
            return {.particles = 1024,
                    .picture = {.width = 160, .height = 128, .lightSide = 64, .slices = 8},
                    .stepsPerFrame = 52};
    }
    return {.particles = classicParticles};
}

}  // namespace wg::smoke
