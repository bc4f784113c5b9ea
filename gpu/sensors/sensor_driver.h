#pragma once

#include <memory>

#include "gpu/core/sensors.h"

namespace wg {

/// A vendor's management library. It knows cards by PCI address, whichever back end found them.
class SensorDriver {
public:
    virtual ~SensorDriver() = default;

    /// Adds the driver's version and the link, if the device is one of its cards.
    virtual void complete(DeviceInfo& device) = 0;

    /// Null where the device is not one of its cards. The sensors must not outlive the driver.
    virtual std::unique_ptr<Sensors> sensorsOf(const DeviceInfo& device) = 0;
};

}  // namespace wg
