#pragma once

#include <span>

#include "app/export/report.h"
#include "ui/drawing/drawing.h"

namespace wg {

/// For each run its name, device and source; with several, under the colour that it has everywhere.
Drawing runKeyDrawing(std::span<const RunRecord> runs, qreal width, const Theme& theme);

/// A bar for each run and figure, the longer the faster, with its ratio to the first.
Drawing pairedBarsDrawing(const Comparison& comparison, Extent extent, qreal width, const Theme& theme);

Drawing fieldsDrawing(const Comparison& comparison, Extent extent, qreal width, const Theme& theme);

}  // namespace wg
