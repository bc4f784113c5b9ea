#include "gpu/engine/progress.h"

namespace wg {

Progress progressOf(const Plan& plan, std::size_t done, Seconds elapsed) {
    constexpr Seconds preparing = 40_ms;
    // Keeps the first few cases from swinging the estimate.
    constexpr Seconds prior{3};
    Seconds expectedBehind{};
    Seconds expectedAhead{};
    for (std::size_t i = 0; i < plan.size(); ++i) {
        (i < done ? expectedBehind : expectedAhead) += plan[i].sampling.expectedDuration() + preparing;
    }
    return {done, plan.size(), expectedAhead * ((elapsed + prior) / (expectedBehind + prior))};
}

}  // namespace wg
