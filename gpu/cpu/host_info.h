#pragma once

#include "gpu/core/device_info.h"

namespace wg::cpu {

/// The processor and memory of this computer, as the device "cpu".
DeviceInfo describeHost();

/// How many threads use all cores: one for each core, of those that its control group allows the process.
int coreCount();

}  // namespace wg::cpu
