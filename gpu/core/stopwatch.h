#pragma once

#include <chrono>
#include <functional>

#include "gpu/core/units.h"

namespace wg {

/// Tells the time since any fixed moment. Tests put a scripted one in its place.
using Clock = std::function<Seconds()>;

inline Seconds steadyTime() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

/// Times `work` by the host's clock.
template <class Work>
Seconds timeOnHost(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::steady_clock::now() - start;
}

}  // namespace wg
