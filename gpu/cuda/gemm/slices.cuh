#pragma once

#include "gpu/cuda/fill.cuh"
#include "gpu/cuda/gemm/product.h"

namespace wg::cuda {

template <class Real>
__global__ void addSlicesKernel(Product<Real> product, const Real* __restrict__ slices, int count) {
    const unsigned rows = product.sides.m;
    const unsigned elements = rows * product.sides.n;
    const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < elements) {
        Real sum = 0;
#pragma unroll 8
        for (int slice = 0; slice < count; ++slice) {
            sum += slices[std::size_t{elements} * slice + index];
        }
        product.finish(static_cast<int>(index % rows), static_cast<int>(index / rows), sum);
    }
}

/// Completes a product whose depth was shared out among blocks. `slices` holds their `count` partial results,
/// each m x n. They are added in order, so unlike atomic additions they round the same way every time.
template <class Real>
void addSlices(const Product<Real>& product, const Real* slices, int count, cudaStream_t stream) {
    constexpr unsigned threads = 256;
    const unsigned blocks = blocksFor(std::uint64_t{1} * product.sides.m * product.sides.n, threads);
    addSlicesKernel<<<blocks, threads, 0, stream>>>(product, slices, count);
    checkLaunch("adding partial results");
}

}  // namespace wg::cuda
