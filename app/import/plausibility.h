#pragma once

#include "gpu/core/run_record.h"

namespace wg::logs {

/// Sets each figure's limit, and withholds those that the card could not reach even at twice its rated clocks.
void judgeFigures(RunRecord& run);

}  // namespace wg::logs
