#pragma once

#include <functional>
#include <optional>

#include "app/verdict/verdict.h"

// One pure function for each area, and what they share. docs/verdict.md lists their thresholds.
namespace wg::verdict {

/// These three are empty where nothing is amiss.
std::optional<Finding> judgeAnswers(const RunRecord& run);
std::optional<Finding> judgeConditions(const RunRecord& run);
std::optional<Finding> judgeGraphics(const RunRecord& run);

Finding judgeMemory(const RunRecord& run);
Finding judgeLink(const RunRecord& run);
Finding judgeArithmetic(const RunRecord& run);
Finding judgeCooling(const RunRecord& run);

/// Other tools' kernels reach less of a limit than ours, and their logs show no clocks.
bool isEstimate(const RunRecord& run);

/// The fastest measured result of `benchmark` that `suits`, or null. The tiny preset has none: its batches are
/// too short to wake a card.
const Result* fastest(const RunRecord& run, std::string_view benchmark,
                      const std::function<bool(const Result&)>& suits);

/// Says why `benchmark` gave the area nothing to go by.
Finding unmeasured(const RunRecord& run, Area area, std::string_view benchmark);

/// For a figure that is low with no cause of its own in the record. In a disturbed run it proves nothing.
Finding unexplainedShortfall(const RunRecord& run, Finding low);

/// "421 GB/s, 94% of the limit of 448 GB/s"
QString againstLimit(const Result& result);

/// The share of the run's sensor readings at which `throttle` held the clocks down. 0 for a single reading: cards
/// report one while they change state.
double throttledShare(const RunRecord& run, Throttle throttle);

}  // namespace wg::verdict
