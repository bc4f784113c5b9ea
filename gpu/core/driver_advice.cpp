#include "gpu/core/driver_advice.h"

#include "gpu/core/names.h"

namespace wg {

Message driverAdvice(CudaVersion driver, CudaVersion runtime) {
    const std::string needed = runtime.major() >= 13 ? "580" : "525";
    if (driver.number == 0) {
        return Message::sentence(
            translatable(
                "No NVIDIA driver was found. If this computer has an NVIDIA card, install driver %1 or later."),
            {needed});
    }
    return Message::sentence(translatable("The NVIDIA driver is too old: it supports CUDA %1, and this build uses "
                                          "%2. Install driver %3 or later."),
                             {driver.text(), runtime.text(), needed});
}

}  // namespace wg
