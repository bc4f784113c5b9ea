#pragma once

#include <stop_token>

#include "gpu/benchmarks/blas_data.h"
#include "gpu/core/host_buffer.h"
#include "gpu/cpu/blas/kernels.h"
#include "gpu/cpu/steps.h"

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

    /// Returns the time of timeSteps. After a Stop it returns early, with c unfinished.
    Seconds run(std::uint64_t repetitions, const Real* a, const Real* b, Real* c) const {
        if (parameters_.routine == blas::Routine::Axpy) {
            shareOut(threads_, parameters_.shape.m, 1, [&](Share share) { copy(share.member, a, c); });
        }
        const auto work = [&](std::uint64_t repetition, int member) {
            switch (parameters_.routine) {
                case blas::Routine::Copy: return copy(member, a, c);
                case blas::Routine::Axpy: return axpy(member, static_cast<Real>(blas::axpyAlpha(repetition)), a, c);
                case blas::Routine::Dot: return dot(member, a, b);
                case blas::Routine::GemvN: return gemvN(member, a, b);
                case blas::Routine::GemvT: return gemvT(member, a, b, c);
                default: return gemm(member, a, b, c);
            }
        };
        return timeSteps(threads_, repetitions, work, [&](std::uint64_t /*repetition*/) { addUpSums(c); });
    }

private:
    /// Elements that a thread takes between two looks at Stop.
    static constexpr std::uint64_t stretch = 1U << 22U;

    /// The elements of the answer to which every thread adds, and which each therefore first sums on its own.
    [[nodiscard]] std::uint64_t sums() const {
        const bool shared =
            parameters_.routine == blas::Routine::Dot || parameters_.routine == blas::Routine::GemvN;
        return shared ? parameters_.lengths().c : 0;
    }

    /// For GEMM's blocks, or else for a thread's sums, in cache lines of their own.
    [[nodiscard]] std::uint64_t scratchPerThread() const {
        return parameters_.isGemm() ? GemmBlocking<Real>::scratch
                                    : (sums() / blasElementMultiple + 1) * blasElementMultiple;
    }
    [[nodiscard]] Real* scratchOf(int member) const {
        return scratch_.data() + scratchPerThread() * static_cast<std::uint64_t>(member);
    }

    /// Calls `work(first, count)` for a member's share of `things`, in pieces of at most `longest`.
    template <class Work>
    void inPieces(int member, std::uint64_t things, std::uint64_t multiple, std::uint64_t longest,
                  Work work) const {
        const Share share = shareOf(member, threads_, things, multiple);
        for (std::uint64_t first = share.begin; first < share.end && !stop_.stop_requested(); first += longest) {
            work(first, std::min(longest, share.end - first));
        }
    }
    template <class Work>
    void overVector(int member, Work work) const {
        inPieces(member, parameters_.shape.m, blasElementMultiple, stretch, work);
    }
    template <class Work>
    void overColumns(int member, Work work) const {
        inPieces(member, parameters_.shape.n, 1, stretch / parameters_.shape.m + 1, work);
    }

    void addUpSums(Real* totals) const {
        const std::uint64_t count = sums();
        std::fill_n(totals, count, Real{0});
        for (int member = 0; member < threads_; ++member) {
            kernels_.axpy(1, scratchOf(member), totals, count);
        }
    }

    void copy(int member, const Real* x, Real* y) const {
        overVector(member, [&](std::size_t first, std::size_t count) {
            (pastCaches_ ? kernels_.copyPastCaches : kernels_.copy)(x + first, y + first, count);
        });
    }

    void axpy(int member, Real alpha, const Real* x, Real* y) const {
        overVector(member, [&](std::size_t first, std::size_t count) {
            kernels_.axpy(alpha, x + first, y + first, count);
        });
    }

    void dot(int member, const Real* x, const Real* y) const {
        Real& sum = *scratchOf(member);
        sum = 0;
        overVector(member,
                   [&](std::size_t first, std::size_t count) { sum += kernels_.dot(x + first, y + first, count); });
    }

    /// By columns, although their sums must then be added: each thread reads one unbroken part of the matrix.
    void gemvN(int member, const Real* a, const Real* x) const {
        const std::size_t rows = parameters_.shape.m;
        std::fill_n(scratchOf(member), rows, Real{0});
        overColumns(member, [&](std::size_t first, std::size_t count) {
            kernels_.gemvN(a + first * rows, rows, count, x + first, scratchOf(member));
        });
    }

    void gemvT(int member, const Real* a, const Real* x, Real* y) const {
        const std::size_t rows = parameters_.shape.m;
        overColumns(member, [&](std::size_t first, std::size_t count) {
            kernels_.gemvT(a + first * rows, rows, count, x, y + first);
        });
    }

    void gemm(int member, const Real* a, const Real* b, Real* c) const {
        const auto view = [](const Real* first, std::size_t rows, bool transposed) {
            const MatrixView<Real> stored{first, 1, rows};
            return transposed ? stored.transposed() : stored;
        };
        const MatrixView<Real> left = view(a, parameters_.rowsOfA(), parameters_.transposesA());
        const MatrixView<Real> right = view(b, parameters_.rowsOfB(), parameters_.transposesB());
        const blas::Shape shape = parameters_.shape;
        inPieces(member, shape.n, GemmBlocking<Real>::stripColumns, GemmBlocking<Real>::columns,
                 [&](std::size_t first, std::size_t count) {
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
