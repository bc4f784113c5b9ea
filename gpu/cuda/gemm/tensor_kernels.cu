#include "gpu/cuda/compute/compiled_for.h"
#include "gpu/cuda/gemm/tensor_math.cuh"
#include "gpu/cuda/gemm/tile_kernel.cuh"

namespace wg::cuda {

std::vector<TileKernel<double>> tensorKernels() {
    using Large = Tiling<TensorMath<4, 4, 4>, 2, 2, 16, 4, 2, true>;
    using Small = Tiling<TensorMath<2, 4, 4>, 2, 2, 16, 3, 3, false>;
    if (compiledArchitecture(multiplyTiles<Large, false, false>) < 800) {
        return {};
    }
    return {tileKernel<Large>(0.9), tileKernel<Small>(0.75)};
}

}  // namespace wg::cuda
