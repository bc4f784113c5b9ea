#include "gpu/benchmarks/blas_data.h"
#include "gpu/cuda/blas/blas_arrays.h"
#include "gpu/cuda/fill.cuh"

namespace wg::cuda {

template <class Real>
BlasArrays<Real>::BlasArrays(const blas::Parameters& parameters, cudaStream_t stream)
    : a(parameters.lengths().a), b(parameters.lengths().b), c(parameters.lengths().c) {
    fillOnDevice(a, stream, blas::inputA<Real>(parameters));
    fillOnDevice(b, stream, blas::inputB<Real>(parameters));
}

template struct BlasArrays<float>;
template struct BlasArrays<double>;

blas::Parameters fitWithScratch(const Request& request, const blas::Capacity& capacity) {
    request.require({.device = Cublas::workspace});
    Request rest = request;
    rest.available.device = request.available.device - Cublas::workspace;
    return blas::fitToDevice(rest, capacity);
}

}  // namespace wg::cuda
