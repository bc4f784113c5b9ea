#pragma once

#include <memory>

#include "gpu/core/backend.h"

namespace wg::smoke {

/// The smoke benchmark, for EngineParts::hosted. One repetition is one frame. A result's timeline is the frames
/// of its last lap, and its `sharing` is the route that the particles really took.
std::unique_ptr<Workload> makeWorkload(Device& device, const Request& request);

}  // namespace wg::smoke
