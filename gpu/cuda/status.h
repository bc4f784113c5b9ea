#pragma once

#include <string_view>

#include <cuda_runtime_api.h>

namespace wg::cuda {

/// Throws unless `status` is success. `doing` completes "CUDA failed while ...".
/// Running out of memory is Skipped, a fault that outlives the call is DeviceLost, and the rest fail the case.
void check(cudaError_t status, std::string_view doing);

/// Call after every launch: a kernel that could not start says so nowhere else.
inline void checkLaunch(std::string_view doing) {
    check(cudaGetLastError(), doing);
}

}  // namespace wg::cuda
