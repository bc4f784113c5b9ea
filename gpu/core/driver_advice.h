#pragma once

#include <string>

#include "gpu/core/message.h"

namespace wg {

/// As CUDA counts: 12090 is 12.9, and 0 is no driver.
struct CudaVersion {
    int number = 0;

    [[nodiscard]] int major() const { return number / 1000; }
    [[nodiscard]] std::string text() const {
        return std::to_string(major()) + "." + std::to_string(number % 1000 / 10);
    }
};

/// What to tell someone whose driver the CUDA runtime has refused.
Message driverAdvice(CudaVersion driver, CudaVersion runtime);

}  // namespace wg
