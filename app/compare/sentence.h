#pragma once

#include "app/compare/comparison.h"

namespace wg {

/// "GT 640 against GT 520: 5.2× the FP32 peak, but half the transfer rate." Empty for fewer than two runs.
QString sentenceOf(const Comparison& comparison);

}  // namespace wg
