#pragma once

#include "gpu/benchmarks/blas.h"
#include "gpu/cuda/buffers.h"
#include "gpu/cuda/cublas.h"

namespace wg::cuda {

/// The arrays of one BLAS case, with its inputs on their way into a and b.
template <class Real>
struct BlasArrays {
    BlasArrays(const blas::Parameters& parameters, cudaStream_t stream);

    DeviceBuffer<Real> a;
    DeviceBuffer<Real> b;
    DeviceBuffer<Real> c;
};

/// blas::fitToDevice, with room left for cuBLAS's workspace or our own partial results.
blas::Parameters fitWithScratch(const Request& request, const blas::Capacity& capacity);

}  // namespace wg::cuda
