#pragma once

#include <filesystem>
#include <memory>

#include "gpu/sensors/sensor_driver.h"

namespace wg {

#ifdef _WIN32
inline constexpr const char* nvmlLibraryName = "nvml.dll";
#else
inline constexpr const char* nvmlLibraryName = "libnvidia-ml.so.1";
#endif

/// NVIDIA's management library, which comes with the driver. Only its queries are used, never a function that
/// changes a clock or a limit. Throws Unavailable.
std::unique_ptr<SensorDriver> loadNvml(const std::filesystem::path& library = nvmlLibraryName);

}  // namespace wg
