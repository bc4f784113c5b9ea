#pragma once

#include <string>
#include <vector>

#include "gpu/engine/inventory.h"

// One card can be reached through CUDA and through OpenCL, and the CPU directly and through OpenCL. Each of these
// routes is a device with runs of its own, but people see one card.
namespace wg {

/// Sets `sameAs` on each OpenCL device that repeats an earlier device, and gives it what OpenCL cannot tell: the
/// caches and the memory's speed. Its figures then have the same limits.
void joinSameHardware(std::vector<AvailableDevice>& devices);

/// One card or CPU.
struct Hardware {
    DeviceInfo info;                  ///< Of the first route, with the fields of the others added.
    std::vector<std::string> routes;  ///< Ids for Inventory::find, the preferred one first.
};

/// In order of preference.
std::vector<Hardware> hardwareOf(const Inventory& inventory);

}  // namespace wg
