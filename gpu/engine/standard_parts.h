#pragma once

#include <filesystem>

#include "gpu/engine/engine.h"

namespace wg {

/// Every benchmark and back end. Modules are loaded from `moduleFolder` and nowhere else.
EngineParts standardParts(const std::filesystem::path& moduleFolder, const BackendOptions& options = {});

}  // namespace wg
