#pragma once

#include <memory>

#include <cuda_runtime_api.h>

namespace wg::cuda {

/// The BLAS routines that wait for memory, queued in one stream. Arrays are the device's, as it allocated them.
template <class Real>
class VectorRoutines {
public:
    virtual ~VectorRoutines() = default;

    virtual void copy(int length, const Real* x, Real* y) const = 0;
    virtual void axpy(int length, Real alpha, const Real* x, Real* y) const = 0;
    virtual void dot(int length, const Real* x, const Real* y, Real* result) const = 0;

    /// y = A x, or A' x. A is column-major, without padding.
    virtual void gemv(bool transposed, int rows, int columns, const Real* a, const Real* x, Real* y) const = 0;
};

template <class Real>
std::unique_ptr<VectorRoutines<Real>> ownVectorRoutines(cudaStream_t stream);

}  // namespace wg::cuda
