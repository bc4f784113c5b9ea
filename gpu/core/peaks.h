#pragma once

#include <optional>

#include "gpu/core/device_info.h"

// What a device could do at its rated clocks, in base units. Each is empty where a fact that it needs is unknown.
namespace wg {

/// For something of which each multiprocessor finishes `perClock`.
std::optional<double> ratePerSecond(const DeviceInfo& device, std::optional<double> perClock);

/// Operations a second; a multiply-add counts two.
std::optional<double> fp32Peak(const DeviceInfo& device);
std::optional<double> fp64Peak(const DeviceInfo& device);

/// FP64 multiply-adds per multiprocessor and clock on this very card.
std::optional<double> fp64PerClock(const DeviceInfo& device);

/// Bytes a second.
std::optional<double> memoryPeak(const DeviceInfo& device);

/// Bytes a second in one direction, after line coding.
std::optional<double> linkPeak(const std::optional<PcieLink>& link);

/// The combined size of the largest cache level.
std::optional<Bytes> lastLevelCache(const DeviceInfo& device);

}  // namespace wg
