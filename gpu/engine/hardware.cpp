#include "gpu/engine/hardware.h"

#include <algorithm>

namespace wg {
namespace {

/// Never by name: a computer may have two cards of one model.
bool areSameHardware(const DeviceInfo& one, const DeviceInfo& other) {
    if (one.kind != other.kind) {
        return false;
    }
    return one.kind == DeviceKind::Cpu || (!one.pciAddress.empty() && one.pciAddress == other.pciAddress);
}

void takeOverFacts(DeviceInfo& to, const DeviceInfo& from) {
    const auto take = [&](auto DeviceInfo::*fact) {
        if (from.*fact) {
            to.*fact = from.*fact;
        }
    };
    take(&DeviceInfo::cores);
    take(&DeviceInfo::fp32PerFp64);
    take(&DeviceInfo::coreClock);
    take(&DeviceInfo::memoryClock);
    take(&DeviceInfo::memoryBusBits);
    take(&DeviceInfo::coherentLink);
    to.caches = from.caches;
}

}  // namespace

void joinSameHardware(std::vector<AvailableDevice>& devices) {
    for (auto device = devices.begin(); device != devices.end(); ++device) {
        const auto first = std::find_if(devices.begin(), device, [&](const AvailableDevice& earlier) {
            return areSameHardware(earlier.info, device->info);
        });
        if (device->info.backend == "opencl" && first != device) {
            device->sameAs = first->info.id;
            takeOverFacts(device->info, first->info);
        }
    }
}

std::vector<Hardware> hardwareOf(const Inventory& inventory) {
    std::vector<Hardware> all;
    for (const AvailableDevice& device : inventory.devices) {
        if (!device.sameAs.empty()) {
            continue;
        }
        Hardware hardware{device.info, {device.info.id}};
        for (const AvailableDevice& other : inventory.devices) {
            if (other.sameAs == device.info.id) {
                hardware.routes.push_back(other.info.id);
                hardware.info.fields.insert(other.info.fields.begin(), other.info.fields.end());
            }
        }
        all.push_back(std::move(hardware));
    }
    return all;
}

}  // namespace wg
