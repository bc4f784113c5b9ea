#pragma once

#include "gpu/cuda/status.h"

namespace wg::cuda {

inline int attributeOfCurrentDevice(cudaDeviceAttr attribute) {
    int device = 0;
    int value = 0;
    check(cudaGetDevice(&device), "finding the device");
    check(cudaDeviceGetAttribute(&value, attribute, device), "reading the device's limits");
    return value;
}

}  // namespace wg::cuda
