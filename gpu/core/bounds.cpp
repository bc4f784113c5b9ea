#include "gpu/core/bounds.h"

#include <algorithm>

#include "gpu/core/peaks.h"

namespace wg {

bool beyondCaches(const DeviceInfo& device, Bytes footprint) {
    return footprint >= lastLevelCache(device).value_or(Bytes{}) * 8;
}

Bounds streamingBounds(const DeviceInfo& device, Bytes footprint) {
    // No multiprocessor or core has a path this wide to even its nearest cache.
    constexpr double widestBytesPerClock = 512;
    Bounds bounds{.outerLimit = paced(ratePerSecond(device, widestBytesPerClock), Pace::CoreClock),
                  .inCache = !beyondCaches(device, footprint)};
    if (!bounds.inCache) {
        bounds.limit = paced(memoryPeak(device), Pace::MemoryClock);
    }
    return bounds;
}

double headroom(const Bound& bound, const DeviceInfo& device, const ClocksSeen& clocks) {
    constexpr double timerSlack = 1.03;
    constexpr double unseenBoost = 2;
    if (bound.pace == Pace::Fixed) {
        return timerSlack;
    }
    const bool core = bound.pace == Pace::CoreClock;
    const auto& rated = core ? device.coreClock : device.memoryClock;
    const auto& seen = core ? clocks.core : clocks.memory;
    return rated && seen ? std::max(1.0, seen->count() / rated->count()) * timerSlack : unseenBoost;
}

}  // namespace wg
