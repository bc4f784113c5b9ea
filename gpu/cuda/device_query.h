#pragma once

#include "gpu/core/device_info.h"

namespace wg::cuda {

/// Throws Unavailable, with the remedy, where there is no driver, too old a one, or no card.
int countDevices();

/// Everything that deviceQuery prints. It starts no context, so it does not wake a sleeping card for long.
DeviceInfo describeDevice(int ordinal);

}  // namespace wg::cuda
