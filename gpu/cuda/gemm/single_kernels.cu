#include "gpu/cuda/gemm/fma_math.cuh"
#include "gpu/cuda/gemm/tile_kernel.cuh"

namespace wg::cuda {

std::vector<TileKernel<float>> singleKernels() {
    using Large = Tiling<FmaMath<float, 8, 16>, 2, 2, 8, 4, 2, true>;
    using Unaligned = Tiling<FmaMath<float, 8, 8>, 1, 2, 8, 3, 6, false>;
    return {tileKernel<Large>(0.82), tileKernel<Unaligned>(0.70)};
}

}  // namespace wg::cuda
