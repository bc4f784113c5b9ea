#pragma once

#include "gpu/core/run_record.h"
#include "ui/drawing/drawing.h"

namespace wg {

/// A stability test's outcome, its figures, and charts that fill the rest of `room`. For any other run, what the
/// test is.
Drawing stabilityDrawing(const RunRecord& run, QSizeF room, const Theme& theme);

}  // namespace wg
