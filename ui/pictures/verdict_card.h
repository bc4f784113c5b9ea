#pragma once

#include "app/verdict/verdict.h"
#include "ui/drawing/drawing.h"

namespace wg {

/// The summary, and each area's standing with its evidence, cause and remedy.
Drawing verdictDrawing(const Verdict& verdict, qreal width, const Theme& theme);

}  // namespace wg
