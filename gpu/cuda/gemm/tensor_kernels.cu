#include "gpu/cuda/compute/compiled_for.h"
#include "gpu/cuda/gemm/tensor_math.cuh"
#include "gpu/cuda/gemm/tile_kernel.cuh"

namespace wg::cuda {

std::vector<TileKernel<double>> tensorKernels() {
    using Huge = Tiling<TensorMath<4, 4, 8>, 2, 4, 16, 4, 1, true>;
    using Large = Tiling<TensorMath<2, 8, 8>, 2, 2, 16, 3, 2, true>;
    using Medium = Tiling<TensorMath<2, 4, 4>, 2, 2, 16, 4, 3, true>;
    using Small = Tiling<TensorMath<2, 2, 4>, 2, 2, 16, 4, 4, true>;
    using Unaligned = Tiling<TensorMath<2, 4, 4>, 2, 2, 16, 4, 3, false>;
    if (compiledArchitecture(multiplyTiles<Small, false, false>) < 800) {
        return {};
    }
    return {tileKernel<Huge>(0.95), tileKernel<Large>(0.90), tileKernel<Medium>(0.81), tileKernel<Small>(0.62),
            tileKernel<Unaligned>(0.72)};
}

}  // namespace wg::cuda
