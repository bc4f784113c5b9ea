#pragma once

#include "gpu/cuda/gemm/pack.cuh"
#include "gpu/cuda/gemm/product.h"

// How a block brings its part of a factor into shared memory.
namespace wg::cuda {

#if __CUDA_ARCH__ >= 800

inline constexpr bool copiesAreAsynchronous = true;

/// One pack on its way from global to shared memory, which it reaches without passing through registers.
template <class Cargo>
struct Copy {
    __device__ void start(void* to, const void* from, bool wanted) {
        const auto address = static_cast<unsigned>(__cvta_generic_to_shared(to));
        // Only copies of 16 bytes may go round L1.
        if constexpr (sizeof(Cargo) == 16) {
            asm volatile("{.reg .pred p; setp.ne.b32 p, %2, 0; @p cp.async.cg.shared.global [%0], [%1], 16;}"
                         :
                         : "r"(address), "l"(from), "r"(int{wanted}));
        } else {
            asm volatile("{.reg .pred p; setp.ne.b32 p, %2, 0; @p cp.async.ca.shared.global [%0], [%1], %3;}"
                         :
                         : "r"(address), "l"(from), "r"(int{wanted}), "n"(sizeof(Cargo)));
        }
    }
    __device__ void land(void* /*to*/) {}
};

/// Closes a group of copies, and waits until no more than `Pending` groups are under way.
template <int Pending>
__device__ void commitAndAwaitCopies() {
    asm volatile("cp.async.commit_group; cp.async.wait_group %0;" : : "n"(Pending) : "memory");
}

#else

inline constexpr bool copiesAreAsynchronous = false;

/// Before capability 8.0 a pack waits in registers while the arithmetic goes on.
template <class Cargo>
struct Copy {
    __device__ void start(void* /*to*/, const void* from, bool wanted) {
        if (wanted) {
            cargo = *static_cast<const Cargo*>(from);
        }
    }
    __device__ void land(void* to) { *static_cast<Cargo*>(to) = cargo; }

    Cargo cargo{};
};

template <int Pending>
__device__ void commitAndAwaitCopies() {}

#endif

// The compiler would rather keep a pointer and a flag for each copy, in registers that the sums need.

__device__ inline int hiddenFromOptimiser(int value) {
    asm("" : "+r"(value));
    return value;
}

__device__ inline const char* hiddenFromOptimiser(const char* pointer) {
    asm("" : "+l"(pointer));
    return pointer;
}

/// `Lines` lines of `Depth` elements in shared memory. The padding keeps a warp's accesses in different banks.
template <int Lines, int Depth, bool AlongDepth, int Padding>
struct PanelLayout {
    static constexpr int lines = Lines;
    static constexpr int depth = Depth;
    static constexpr bool alongDepth = AlongDepth;
    static constexpr int pitch = (AlongDepth ? Depth : Lines) + Padding;
    static constexpr int elements = pitch * (AlongDepth ? Lines : Depth);

    __device__ static constexpr int offset(int line, int step) {
        return AlongDepth ? line * pitch + step : step * pitch + line;
    }
};

/// One thread's share in copying panel after panel of a factor. Lines past the factor's edge are left as they
/// are: they reach only elements of the tile that are never stored.
template <class Real, class Layout, int Threads, bool SourceAlongDepth, bool Aligned>
class PanelLoader {
    static constexpr int width = Aligned && SourceAlongDepth == Layout::alongDepth ? widestPack<Real> : 1;
    static constexpr int threadsInRun = (SourceAlongDepth ? Layout::depth : Layout::lines) / width;
    static constexpr int runsAtOnce = Threads / threadsInRun;
    static constexpr int copies = (SourceAlongDepth ? Layout::lines : Layout::depth) / runsAtOnce;
    static constexpr int lineStep = SourceAlongDepth ? runsAtOnce : 0;
    static constexpr int depthStep = SourceAlongDepth ? 0 : runsAtOnce;
    static_assert(copies * Threads * width == Layout::lines * Layout::depth);

public:
    /// `corner` starts at the block's first line and depth, and has `lines` lines from there on.
    __device__ PanelLoader(const Factor<Real>& corner, int lines)
        : step_(runsAtOnce * corner.stride * sizeof(Real)) {
        const int inRun = static_cast<int>(threadIdx.x) % threadsInRun * width;
        const int run = static_cast<int>(threadIdx.x) / threadsInRun;
        source_ = reinterpret_cast<const char*>(corner.data + run * corner.stride + inRun);
        target_ = SourceAlongDepth ? Layout::offset(run, inRun) : Layout::offset(inRun, run);
        linesLeft_ = lines - (SourceAlongDepth ? run : inRun);
    }

    /// Starts the part `part` of `parts` of the next panel. The parts must come in order.
    __device__ void start(Real* panel, bool wanted, int part = 0, int parts = 1) {
        const int lines = hiddenFromOptimiser(wanted ? linesLeft_ : 0);
#pragma unroll
        for (int i = 0; i < copies; ++i) {
            if (i * parts / copies == part) {
                copies_[i].start(target(panel, i), source_, i * lineStep < lines);
                source_ = hiddenFromOptimiser(source_ + step_);
            }
        }
    }

    /// Call once every part has been started.
    __device__ void advance(Real* panel) {
#pragma unroll
        for (int i = 0; i < copies; ++i) {
            copies_[i].land(target(panel, i));
        }
        if constexpr (SourceAlongDepth) {
            source_ += std::int64_t{Layout::depth * sizeof(Real)} - copies * step_;
        }
    }

    /// Copies the depths from `first` to `end`, too few for a whole panel, and fills the rest with zeros.
    __device__ static void copyRemainder(Real* panel, const Factor<Real>& corner, int lines, int first, int end) {
#pragma unroll 4
        for (int i = static_cast<int>(threadIdx.x); i < Layout::lines * Layout::depth; i += Threads) {
            const int line = SourceAlongDepth ? i / Layout::depth : i % Layout::lines;
            const int step = SourceAlongDepth ? i % Layout::depth : i / Layout::lines;
            panel[Layout::offset(line, step)] =
                line < lines && first + step < end ? *corner.at(line, first + step) : Real{0};
        }
    }

private:
    __device__ Real* target(Real* panel, int copy) const {
        return panel + target_ + Layout::offset(copy * lineStep, copy * depthStep);
    }

    const char* source_;
    std::int64_t step_;  ///< In bytes, from one of this thread's copies to the next.
    int target_;
    int linesLeft_;
    Copy<Pack<Real, width>> copies_[copies];
};

}  // namespace wg::cuda
