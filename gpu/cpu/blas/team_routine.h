#pragma once

#include <stop_token>

#include "gpu/benchmarks/blas.h"
#include "gpu/core/host_buffer.h"
#include "gpu/cpu/blas/kernels.h"
#include "gpu/cpu/team.h"

namespace wg::cpu {

/// Shares a case's routine out among threads, each of which runs the kernels on its part.
template <class Real>
class TeamRoutine {
public:
    /// `pastCaches`: the arrays are too large for the caches to be of use.
    TeamRoutine(const blas::Parameters& parameters, BlasKernels<Real> kernels, int threads, bool pastCaches,
                std::stop_token stop)
        : parameters_(parameters),
          kernels_(kernels),
          threads_(threads),
          pastCaches_(pastCaches),
          stop_(std::move(stop)),
          scratch_(scratchPerThread() * static_cast<std::uint64_t>(threads)) {}

    /// After a Stop it returns early, with c unfinished.
    void operator()(Real alpha, const Real* a, const Real* b, Real* c) const {
        switch (parameters_.routine) {
            case blas::Routine::Copy: return copy(a, c);
            case blas::Routine::Axpy: return axpy(alpha, a, c);
            case blas::Routine::Dot: return dot(a, b, c);
            case blas::Routine::GemvN: return gemvN(a, b, c);
            case blas::Routine::GemvT: return gemvT(a, b, c);
            default: return gemm(a, b, c);
        }
    }

    void copy(const Real* x, Real* y) const {
        overVector([&](int /*member*/, std::size_t first, std::size_t count) {
            (pastCaches_ ? kernels_.copyPastCaches : kernels_.copy)(x + first, y + first, count);
        });
    }

private:
    /// Elements that a thread takes between two looks at Stop.
    static constexpr std::uint64_t stretch = 1U << 22U;

    /// For GEMM's blocks, or else for a thread's part of the answer, in cache lines of its own.
    [[nodiscard]] std::uint64_t scratchPerThread() const {
        const std::uint64_t sums = parameters_.routine == blas::Routine::GemvN ? parameters_.shape.m : 1;
        return parameters_.isGemm() ? GemmBlocking<Real>::scratch
                                    : (sums / blasElementMultiple + 1) * blasElementMultiple;
    }
    [[nodiscard]] Real* scratchOf(int member) const {
        return scratch_.data() + scratchPerThread() * static_cast<std::uint64_t>(member);
    }

    /// Calls `work(member, first, count)` for pieces of at most `longest` things.
    template <class Work>
    void inPieces(std::uint64_t things, std::uint64_t multiple, std::uint64_t longest, Work work) const {
        shareOut(threads_, things, multiple, [&](Share share) {
            for (std::uint64_t first = share.begin; first < share.end && !stop_.stop_requested();
                 first += longest) {
                work(share.member, first, std::min(longest, share.end - first));
            }
        });
    }
    template <class Work>
    void overVector(Work work) const {
        inPieces(parameters_.shape.m, blasElementMultiple, stretch, work);
    }
    template <class Work>
    void overColumns(Work work) const {
        inPieces(parameters_.shape.n, 1, stretch / parameters_.shape.m + 1, work);
    }

    /// `work` adds to each thread's scratch; the `count` sums over all threads go to `totals`.
    template <class Work>
    void sumOverThreads(Real* totals, std::size_t count, Work work) const {
        std::ranges::fill(scratch_.span(), Real{0});
        work();
        std::fill_n(totals, count, Real{0});
        for (int member = 0; member < threads_; ++member) {
            kernels_.axpy(1, scratchOf(member), totals, count);
        }
    }

    void axpy(Real alpha, const Real* x, Real* y) const {
        overVector([&](int /*member*/, std::size_t first, std::size_t count) {
            kernels_.axpy(alpha, x + first, y + first, count);
        });
    }

    void dot(const Real* x, const Real* y, Real* product) const {
        sumOverThreads(product, 1, [&] {
            overVector([&](int member, std::size_t first, std::size_t count) {
                *scratchOf(member) += kernels_.dot(x + first, y + first, count);
            });
        });
    }

    /// By columns, although their sums must then be added: each thread reads one unbroken part of the matrix.
    void gemvN(const Real* a, const Real* x, Real* y) const {
        const std::size_t rows = parameters_.shape.m;
        sumOverThreads(y, rows, [&] {
            overColumns([&](int member, std::size_t first, std::size_t count) {
                kernels_.gemvN(a + first * rows, rows, count, x + first, scratchOf(member));
            });
        });
    }

    void gemvT(const Real* a, const Real* x, Real* y) const {
        const std::size_t rows = parameters_.shape.m;
        overColumns([&](int /*member*/, std::size_t first, std::size_t count) {
            kernels_.gemvT(a + first * rows, rows, count, x, y + first);
        });
    }

    void gemm(const Real* a, const Real* b, Real* c) const {
        const auto view = [](const Real* first, std::size_t rows, bool transposed) {
            const MatrixView<Real> stored{first, 1, rows};
            return transposed ? stored.transposed() : stored;
        };
        const MatrixView<Real> left = view(a, parameters_.rowsOfA(), parameters_.transposesA());
        const MatrixView<Real> right = view(b, parameters_.rowsOfB(), parameters_.transposesB());
        const blas::Shape shape = parameters_.shape;
        inPieces(shape.n, GemmBlocking<Real>::stripColumns, GemmBlocking<Real>::columns,
                 [&](int member, std::size_t first, std::size_t count) {
                     kernels_.gemm({left, right.from(0, first), c + first * shape.m, shape.m, count, shape.k},
                                   scratchOf(member));
                 });
    }

    blas::Parameters parameters_;
    BlasKernels<Real> kernels_;
    int threads_;
    bool pastCaches_;
    std::stop_token stop_;
    HostBuffer<Real> scratch_;
};

}  // namespace wg::cpu
