#include "gpu/core/driver_advice.h"

#include <fmt/core.h>

namespace wg {

std::string driverAdvice(CudaVersion driver, CudaVersion runtime) {
    const int needed = runtime.major() >= 13 ? 580 : 525;
    if (driver.number == 0) {
        return fmt::format(
            "No NVIDIA driver was found. If this computer has an NVIDIA card, install driver {} or later.", needed);
    }
    return fmt::format(
        "The NVIDIA driver is too old: it supports CUDA {}, and this build uses {}. Install driver {} or later.",
        driver.text(), runtime.text(), needed);
}

}  // namespace wg
