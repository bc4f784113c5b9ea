#include "gpu/cuda/status.h"

#include <fmt/format.h>

#include "gpu/core/problems.h"

namespace wg::cuda {

void check(cudaError_t status, std::string_view doing) {
    if (status == cudaSuccess) {
        return;
    }
    const std::string message =
        fmt::format("CUDA failed while {}: {} ({}).", doing, cudaGetErrorString(status), cudaGetErrorName(status));
    // Reading the error clears it, so that the next launch is not blamed for it.
    (void)cudaGetLastError();
    switch (status) {
        case cudaErrorMemoryAllocation: throw Skipped(message + " Another program may have taken the memory.");
        case cudaErrorDevicesUnavailable: throw Skipped(message + " Another program has the card to itself.");
        case cudaErrorNoKernelImageForDevice:
            throw Unsupported(message + " This build has no code for the card; build Warpgauge on this computer.");
        case cudaErrorUnsupportedPtxVersion: throw Unsupported(message + " Update the NVIDIA driver.");
        default: break;
    }
    if (cudaDeviceSynchronize() != cudaSuccess) {
        throw DeviceLost(message + " CUDA cannot be used again until Warpgauge restarts.");
    }
    throw CaseProblem(Status::Failed, message);
}

}  // namespace wg::cuda
