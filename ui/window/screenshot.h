#pragma once

#include "app/export/requests.h"
#include "gpu/engine/engine.h"

namespace wg {

/// Of the real window, which never appears on the screen. Throws InputError.
void takeScreenshot(EngineParts parts, const ScreenshotRequest& request);

}  // namespace wg
