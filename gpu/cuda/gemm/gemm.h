#pragma once

#include "gpu/cuda/gemm/product.h"

namespace wg::cuda {

/// A way of multiplying matrices, bound to one stream.
template <class Real>
class Gemm {
public:
    virtual ~Gemm() = default;

    /// `m` and `n` are at least 1.
    virtual void enqueue(const Product<Real>& product) const = 0;
};

}  // namespace wg::cuda
