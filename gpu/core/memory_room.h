#pragma once

#include <algorithm>

#include "gpu/core/units.h"

namespace wg {

/// What may be taken of `free`. Filling memory to the brim freezes the desktop that shares it.
constexpr Bytes leavingRoom(Bytes free) {
    const Bytes room = std::clamp(free / 8, 128_MiB, 2_GiB);
    return free > room ? free - room : Bytes{};
}

}  // namespace wg
