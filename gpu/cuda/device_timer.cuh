#pragma once

#include <cstdint>

namespace wg::cuda {

/// The same on every multiprocessor. On cards before Hopper it moves in steps of about a microsecond.
__device__ inline std::uint64_t nanoseconds() {
    std::uint64_t now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
}

/// Returns the first reading at or after `deadline`.
__device__ inline std::uint64_t spinUntil(std::uint64_t deadline) {
    std::uint64_t now = nanoseconds();
    while (now < deadline) {
        now = nanoseconds();
    }
    return now;
}

}  // namespace wg::cuda
