#pragma once

#include <vector>

#include "app/import/findings.h"
#include "gpu/core/run_record.h"

namespace wg::logs {

inline constexpr std::size_t mostCards = 256;

/// Takes the blocks and makes one run of each card's, in base units but not yet judged.
std::vector<RunRecord> joinByCard(Findings& findings);

}  // namespace wg::logs
