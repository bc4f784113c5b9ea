#include "gpu/benchmarks/smoke/motion.h"

#include <numbers>

namespace wg::smoke {
namespace {

/// 500 for the classic count, and in proportion for any other.
std::uint32_t birthsPerStep(std::uint64_t particles) {
    constexpr std::uint64_t classicBirths = 500;
    return static_cast<std::uint32_t>((particles * classicBirths + classicParticles - 1) / classicParticles);
}

}  // namespace

Step::Step(std::uint64_t number, std::uint32_t particleCount)
    : particles(particleCount),
      births(birthsPerStep(particleCount)),
      birthsBefore(number * births),
      firstBorn(static_cast<std::uint32_t>(birthsBefore % particleCount)),
      flickerPhase(static_cast<float>(std::fmod(0.03 * static_cast<double>(number), 2 * std::numbers::pi))),
      emitterFrom(emitterAfter(number)),
      emitterTo(emitterAfter(number + 1)) {}

Float4 emitterAfter(std::uint64_t steps) {
    const double time = static_cast<double>(steps) * timeStep;
    return {static_cast<float>(1.5 * std::sin(0.02 * time)), static_cast<float>(1.5 + std::sin(0.026 * time)),
            static_cast<float>(1.5 * std::cos(0.02 * time))};
}

}  // namespace wg::smoke
