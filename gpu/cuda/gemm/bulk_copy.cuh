#pragma once

#include <cudaTypedefs.h>

#include "gpu/cuda/gemm/product.h"
#include "gpu/cuda/status.h"

// From capability 9.0 on, one instruction copies a whole panel to shared memory, with zeros beyond the factor's
// edges.
namespace wg::cuda {

inline PFN_cuTensorMapEncodeTiled_v12000 findMapEncoder() {
    void* function = nullptr;
#if CUDART_VERSION < 13000
    const cudaError_t status = cudaGetDriverEntryPoint("cuTensorMapEncodeTiled", &function, cudaEnableDefault);
#else
    const cudaError_t status =
        cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &function, 12000, cudaEnableDefault);
#endif
    check(status == cudaSuccess && function == nullptr ? cudaErrorSymbolNotFound : status, "preparing bulk copies");
    return reinterpret_cast<PFN_cuTensorMapEncodeTiled_v12000>(function);
}

/// Describes an aligned factor whose memory runs across its lines. One without depth is never copied.
inline CUtensorMap mapOfPanels(const Factor<double>& factor, int lines, int depth, int panelLines, int panelDepth) {
    static const auto encode = findMapEncoder();
    CUtensorMap map{};
    if (depth > 0) {
        const cuuint64_t sides[] = {static_cast<cuuint64_t>(lines), static_cast<cuuint64_t>(depth)};
        const cuuint64_t stride = factor.stride * sizeof(double);
        const cuuint32_t panel[] = {static_cast<cuuint32_t>(panelLines), static_cast<cuuint32_t>(panelDepth)};
        const cuuint32_t everyElement[] = {1, 1};
        const CUresult result =
            encode(&map, CU_TENSOR_MAP_DATA_TYPE_FLOAT64, 2, const_cast<double*>(factor.data), sides, &stride,
                   panel, everyElement, CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_NONE,
                   CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
        check(result == CUDA_SUCCESS ? cudaSuccess : cudaErrorInvalidValue, "describing a matrix for bulk copies");
    }
    return map;
}

/// A barrier at an address in shared memory. A round ends once all have arrived and the expected bytes have landed.
struct CopyBarrier {
    unsigned address;

    __device__ void prepare(int arrivals) const {
        asm volatile("mbarrier.init.shared.b64 [%0], %1; fence.proxy.async;"
                     :
                     : "r"(address), "r"(arrivals)
                     : "memory");
    }
    __device__ void arrive() const {
        asm volatile("mbarrier.arrive.shared.b64 _, [%0];" : : "r"(address) : "memory");
    }
    __device__ void arriveExpecting(int bytes) const {
        asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" : : "r"(address), "r"(bytes) : "memory");
    }
    __device__ void awaitEndOf(unsigned round) const {
        asm volatile("{.reg .pred p; again: mbarrier.try_wait.parity.shared.b64 p, [%0], %1; @!p bra again;}"
                     :
                     : "r"(address), "r"(round % 2)
                     : "memory");
    }
};

__device__ inline void copyPanel(unsigned to, const CUtensorMap& map, int line, int depth, CopyBarrier landed) {
    asm volatile(
        "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];"
        :
        : "r"(to), "l"(&map), "r"(line), "r"(depth), "r"(landed.address)
        : "memory");
}

}  // namespace wg::cuda
