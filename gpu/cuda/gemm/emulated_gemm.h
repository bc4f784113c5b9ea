#pragma once

#include "gpu/cuda/buffers.h"
#include "gpu/cuda/cublas.h"
#include "gpu/cuda/gemm/gemm.h"
#include "gpu/cuda/gemm/residues.h"

namespace wg::cuda {

/// What is found out about a line of a factor before it is turned into whole numbers.
struct LineScale {
    double up;     ///< A power of two.
    double down;   ///< Its inverse. NaN for a line whose length is not finite.
    float spread;  ///< For extraModuliForSpread.
};

/// FP64 products from exact INT8 ones, by Ozaki scheme II. Each line of A and B is scaled and rounded to whole
/// numbers, cuBLAS multiplies their residues by each modulus, and the results are put together again.
class EmulatedGemm final : public Gemm<double> {
public:
    /// The device memory that products up to these sides take, beside their own matrices.
    static Bytes scratchFor(Sides largest, int moduli);

    /// The moduli that would keep FP64's accuracy for the typical element of every line, which may be more than
    /// mostModuli. Waits for the device.
    static int moduliNeeded(const Product<double>& product, cudaStream_t stream);

    /// `largest.k` may be deepestResidueProduct at most, and `moduli` mostModuli.
    EmulatedGemm(Sides largest, int moduli, cudaStream_t stream);

    void enqueue(const Product<double>& product) const override;

private:
    cudaStream_t stream_;
    Cublas cublas_;
    ResidueSystem system_;
    DeviceBuffer<LineScale> scales_;       ///< A's lines, then B's.
    DeviceBuffer<std::int8_t> residuesA_;  ///< A matrix for each modulus, with memory along the depth.
    DeviceBuffer<std::int8_t> residuesB_;
    DeviceBuffer<std::int32_t> products_;  ///< A band of C's columns for each modulus.
};

}  // namespace wg::cuda
