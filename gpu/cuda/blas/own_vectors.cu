#include "gpu/cuda/blas/vector_kernels.cuh"
#include "gpu/cuda/blas/vector_routines.h"
#include "gpu/cuda/current_device.h"
#include "gpu/cuda/fill.cuh"

namespace wg::cuda {
namespace {

template <class Real>
class OwnVectorRoutines final : public VectorRoutines<Real> {
public:
    explicit OwnVectorRoutines(cudaStream_t stream) : stream_(stream) {}

    void copy(int length, const Real* x, Real* y) const override { update<false>(length, 1, x, y); }
    void axpy(int length, Real alpha, const Real* x, Real* y) const override { update<true>(length, alpha, x, y); }

    void dot(int length, const Real* x, const Real* y, Real* result) const override {
        constexpr int threads = 512;
        constexpr int packs = 4;
        constexpr int summingThreads = 1024;
        const unsigned blocks = blocksFor(length, threads * packs * width);
        dotKernel<Real, threads, packs><<<blocks, threads, 0, stream_>>>(length, x, y, partialSums_.data());
        checkLaunch("launching DOT");
        sumKernel<Real, summingThreads>
            <<<1, summingThreads, 0, stream_>>>(static_cast<int>(blocks), partialSums_.data(), result);
        checkLaunch("adding partial results");
    }

    void gemv(bool transposed, int rows, int columns, const Real* a, const Real* x, Real* y) const override {
        if (rows % width == 0) {
            gemvInPacksOf<width>(transposed, rows, columns, a, x, y);
        } else {
            gemvInPacksOf<1>(transposed, rows, columns, a, x, y);
        }
    }

private:
    static constexpr int width = widestPack<Real>;
    static constexpr int packsForTallStrips =
        8192;  // Taller strips suit DRAM, if there are enough to fill the card.
    static constexpr int mostPartialSums = 1 << 19;  // Enough for any length that an int holds.

    template <bool Adds>
    void update(int length, Real alpha, const Real* x, Real* y) const {
        const unsigned blocks = blocksFor(length, updateThreads_ * width);
        updateKernel<Real, Adds><<<blocks, updateThreads_, 0, stream_>>>(length, alpha, x, y);
        checkLaunch("launching COPY or AXPY");
    }

    template <int Width>
    void gemvInPacksOf(bool transposed, int rows, int columns, const Real* a, const Real* x, Real* y) const {
        const int packs = rows / Width;
        if (transposed) {
            constexpr int threads = 256;
            columnDotsKernel<Real, Width, threads><<<columns, threads, 0, stream_>>>(packs, a, x, y);
        } else if (packs >= packsForTallStrips) {
            multiplyStrips<Width, 16, 1024, 4>(packs, columns, a, x, y);
        } else {
            multiplyStrips<Width, 8, 512, 8>(packs, columns, a, x, y);
        }
        checkLaunch("launching GEMV");
    }

    template <int Width, int Lanes, int Threads, int Batch>
    void multiplyStrips(int packs, int columns, const Real* a, const Real* x, Real* y) const {
        rowStripsKernel<Real, Width, Lanes, Threads, Batch>
            <<<blocksFor(packs, Lanes), Threads, 0, stream_>>>(packs, columns, a, x, y);
    }

    cudaStream_t stream_;
    /// The largest blocks of which two fit, so that one works while the other is replaced.
    int updateThreads_ = attributeOfCurrentDevice(cudaDevAttrMaxThreadsPerMultiProcessor) / 2;
    DeviceBuffer<Real> partialSums_{mostPartialSums};
};

}  // namespace

template <class Real>
std::unique_ptr<VectorRoutines<Real>> ownVectorRoutines(cudaStream_t stream) {
    return std::make_unique<OwnVectorRoutines<Real>>(stream);
}

template std::unique_ptr<VectorRoutines<float>> ownVectorRoutines(cudaStream_t stream);
template std::unique_ptr<VectorRoutines<double>> ownVectorRoutines(cudaStream_t stream);

}  // namespace wg::cuda
