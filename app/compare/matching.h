#pragma once

#include <span>
#include <vector>

#include "gpu/core/run_record.h"

namespace wg {

/// Results that measure the same thing: for each run, its own or null. They point into the runs.
using Match = std::vector<const Result*>;

/// Puts every result that says something of its device in one match. Equal cases always meet. What is left over
/// meets a case that differs only in a way that a reader can allow for: nearly the same size, other work queues,
/// another route to OpenGL, or each device's fastest BLAS. Rated figures are left out.
std::vector<Match> matchResults(std::span<const RunRecord> runs);

/// The result of the last run that has one.
const Result& latestOf(const Match& match);

}  // namespace wg
