#include "gpu/cuda/gemm/fma_math.cuh"
#include "gpu/cuda/gemm/tile_kernel.cuh"

namespace wg::cuda {

std::vector<TileKernel<double>> fmaKernels() {
    using Large = Tiling<FmaMath<double, 8, 8>, 2, 2, 8, 3, 2, true>;
    using Small = Tiling<FmaMath<double, 4, 8>, 2, 2, 8, 3, 3, false>;
    return {tileKernel<Large>(0.9), tileKernel<Small>(0.75)};
}

}  // namespace wg::cuda
