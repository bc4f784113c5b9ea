#include "gpu/cuda/gemm/own_gemm.h"
#include "gpu/cuda/gemm/pack.cuh"
#include "gpu/cuda/gemm/slices.cuh"

namespace wg::cuda {
namespace {

int attributeOfCurrentDevice(cudaDeviceAttr attribute) {
    int device = 0;
    int value = 0;
    check(cudaGetDevice(&device), "finding the device");
    check(cudaDeviceGetAttribute(&value, attribute, device), "reading the device's limits");
    return value;
}

Multiprocessors multiprocessorsSharing(double peakRate) {
    const int count = attributeOfCurrentDevice(cudaDevAttrMultiProcessorCount);
    return {count, peakRate / count};
}

/// Whether the factor consists of whole, aligned packs. Along the depth, a remainder is copied singly anyway.
template <class Real>
bool comesInPacks(const Factor<Real>& factor, int lines) {
    constexpr int width = widestPack<Real>;
    return reinterpret_cast<std::uintptr_t>(factor.data) % sizeof(Pack<Real, width>) == 0 &&
           factor.stride % width == 0 && (factor.alongDepth || lines % width == 0);
}

}  // namespace

template <class Real>
OwnGemm<Real>::OwnGemm(const std::vector<TileKernel<Real>>& kernels, double peakRate, cudaStream_t stream)
    : stream_(stream), card_(multiprocessorsSharing(peakRate)) {
    const int sharedBytes = attributeOfCurrentDevice(cudaDevAttrMaxSharedMemoryPerBlockOptin);
    for (const TileKernel<Real>& kernel : kernels) {
        if (std::ranges::any_of(kernel.entries, [&](const auto& each) { return each.sharedBytes > sharedBytes; })) {
            continue;
        }
        for (const TileEntry<Real>& entry : kernel.entries) {
            check(
                cudaFuncSetAttribute(entry.kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, entry.sharedBytes),
                "reserving shared memory");
        }
        kernels_.push_back(kernel);
        shapes_.push_back(kernel.shape);
    }
}

template <class Real>
void OwnGemm<Real>::enqueue(const Product<Real>& product) const {
    const Sides sides = product.sides;
    const bool aligned = comesInPacks(product.a, sides.m) && comesInPacks(product.b, sides.n);
    const TileChoice choice = chooseTiles(sides, aligned, shapes_, card_);
    const TileKernel<Real>& kernel = kernels_.at(choice.kernel);
    const TileEntry<Real>& entry = kernel.entryFor(product);

    const bool sliced = choice.slices > 1;
    const Product<Real> first =
        sliced ? Product<Real>{sides, product.a, product.b, slices_.data(), sides.m} : product;
    const dim3 grid(divideRoundingUp(sides.m, kernel.shape.rows) * divideRoundingUp(sides.n, kernel.shape.columns),
                    choice.slices);
    entry.kernel<<<grid, kernel.threads, entry.sharedBytes, stream_>>>(first, choice.sliceDepth);
    checkLaunch("launching the matrix product");
    if (sliced) {
        addSlices(product, slices_.data(), choice.slices, stream_);
    }
}

template class OwnGemm<float>;
template class OwnGemm<double>;

}  // namespace wg::cuda
