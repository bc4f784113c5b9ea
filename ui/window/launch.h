#pragma once

#include "app/export/requests.h"
#include "gpu/engine/engine.h"

namespace wg {

/// Shows the window, as it was last left, until it is closed. Returns the program's exit status.
int runWindow(EngineParts parts, const QStringList& files);

/// Of the real window, which never appears on the screen. Throws InputError.
void takeScreenshot(EngineParts parts, const ScreenshotRequest& request);

}  // namespace wg
