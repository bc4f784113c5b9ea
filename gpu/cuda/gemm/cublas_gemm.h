#pragma once

#include "gpu/cuda/cublas.h"
#include "gpu/cuda/gemm/gemm.h"

namespace wg::cuda {

/// Of two cuBLAS functions, the one for this type of element.
template <class Real, class ForFloat, class ForDouble>
constexpr auto byPrecision(ForFloat forFloat, ForDouble forDouble) {
    return std::get < std::is_same_v<Real, double> ? 1 : 0 > (std::pair(forFloat, forDouble));
}

constexpr cublasOperation_t cublasOperation(bool transposed) {
    return transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
}

template <class Real>
class CublasGemm final : public Gemm<Real> {
public:
    explicit CublasGemm(cudaStream_t stream) : cublas_(stream) {}

    void enqueue(const Product<Real>& product) const override {
        const Factor<Real>& a = product.a;
        const Factor<Real>& b = product.b;
        cublas_.call(byPrecision<Real>(WG_CUBLAS(cublasSgemm), WG_CUBLAS(cublasDgemm)),
                     cublasOperation(a.alongDepth), cublasOperation(!b.alongDepth), product.sides.m,
                     product.sides.n, product.sides.k, &product.alpha, a.data, static_cast<int>(a.stride), b.data,
                     static_cast<int>(b.stride), &product.beta, product.c, static_cast<int>(product.strideC));
    }

private:
    Cublas cublas_;
};

}  // namespace wg::cuda
