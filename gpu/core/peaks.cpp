#include "gpu/core/peaks.h"

#include <algorithm>
#include <array>
#include <map>

#include "gpu/core/architecture.h"

namespace wg {

std::optional<double> ratePerSecond(const DeviceInfo& device, std::optional<double> perClock) {
    if (!perClock || !device.multiprocessors || !device.coreClock) {
        return std::nullopt;
    }
    return *perClock * *device.multiprocessors * device.coreClock->count();
}

std::optional<double> fp32Peak(const DeviceInfo& device) {
    const Architecture* architecture = findArchitecture(device);
    return architecture == nullptr ? std::nullopt : ratePerSecond(device, 2.0 * architecture->fp32);
}

std::optional<double> fp64PerClock(const DeviceInfo& device) {
    const Architecture* architecture = findArchitecture(device);
    if (architecture == nullptr || !architecture->fp64) {
        return std::nullopt;
    }
    if (device.fp32PerFp64) {
        return static_cast<double>(architecture->fp32) / *device.fp32PerFp64;
    }
    const auto named = [&](std::string_view word) { return device.name.find(word) != std::string::npos; };
    const bool consumer = named("GeForce") && !named("TITAN");
    return consumer ? architecture->fp64Consumer.value_or(*architecture->fp64) : *architecture->fp64;
}

std::optional<double> fp64Peak(const DeviceInfo& device) {
    const auto perClock = fp64PerClock(device);
    return perClock ? ratePerSecond(device, 2 * *perClock) : std::nullopt;
}

std::optional<double> memoryPeak(const DeviceInfo& device) {
    // The clock and width that an integrated GPU reports are not those of the memory that it shares.
    if (!device.memoryClock || !device.memoryBusBits || device.integrated.value_or(false)) {
        return std::nullopt;
    }
    return device.memoryClock->count() * 2 * *device.memoryBusBits / 8;
}

std::optional<double> linkPeak(const std::optional<PcieLink>& link) {
    constexpr double coding = 128.0 / 130;
    constexpr std::array perLane{0.25e9, 0.5e9, 1e9 * coding, 2e9 * coding, 4e9 * coding, 8e9 * 242 / 256};
    if (!link || link->generation < 1 || link->generation > static_cast<int>(perLane.size())) {
        return std::nullopt;
    }
    return perLane[static_cast<std::size_t>(link->generation) - 1] * link->lanes;
}

std::optional<Bytes> lastLevelCache(const DeviceInfo& device) {
    // One level may have caches of several sizes, as on hybrid processors and those with a stacked L3.
    std::map<int, Bytes> levels;
    std::optional<Bytes> largest;
    for (const Cache& cache : device.caches) {
        Bytes& level = levels[cache.level];
        level = level + cache.total();
        largest = std::max(largest.value_or(level), level);
    }
    return largest;
}

}  // namespace wg
