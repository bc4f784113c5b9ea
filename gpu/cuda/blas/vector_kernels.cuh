#pragma once

#include "gpu/cuda/gemm/pack.cuh"

// The BLAS routines that wait for memory. Blocks are short-lived and take memory in order, as in memory.cu.
namespace wg::cuda {

/// The sum over a block of `Threads`, in its first thread.
template <int Threads, class Real>
__device__ Real sumOverBlock(Real value) {
    constexpr int warp = 32;
    __shared__ Real warpSums[Threads / warp];
    const auto sumOverLanes = [](Real sum, int lanes) {
        for (int distance = lanes / 2; distance > 0; distance /= 2) {
            sum += __shfl_down_sync(~0U, sum, distance);
        }
        return sum;
    };
    value = sumOverLanes(value, warp);
    if (threadIdx.x % warp == 0) {
        warpSums[threadIdx.x / warp] = value;
    }
    __syncthreads();
    return threadIdx.x < warp ? sumOverLanes(warpSums[threadIdx.x % (Threads / warp)], Threads / warp) : 0;
}

template <class Real, int Width>
__device__ Real dotOfPacks(Pack<Real, Width> a, Pack<Real, Width> b) {
    Real sum = 0;
#pragma unroll
    for (int i = 0; i < Width; ++i) {
        sum += a.values[i] * b.values[i];
    }
    return sum;
}

/// y = x, or y += alpha x. A thread takes one pack, or what is left of the last.
template <class Real, bool Adds>
__global__ void updateKernel(int length, Real alpha, const Real* __restrict__ x, Real* __restrict__ y) {
    constexpr int width = widestPack<Real>;
    using Run = Pack<Real, width>;
    const int first = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x) * width;
    if (first + width <= length) {
        Run run = *reinterpret_cast<const Run*>(x + first);
        if constexpr (Adds) {
            const Run old = *reinterpret_cast<const Run*>(y + first);
#pragma unroll
            for (int i = 0; i < width; ++i) {
                run.values[i] = alpha * run.values[i] + old.values[i];
            }
        }
        *reinterpret_cast<Run*>(y + first) = run;
    } else {
        for (int i = first; i < length; ++i) {
            y[i] = Adds ? alpha * x[i] + y[i] : x[i];
        }
    }
}

/// Each block leaves the sum of its `Threads` x `Packs` packs.
template <class Real, int Threads, int Packs>
__global__ void __launch_bounds__(Threads)
    dotKernel(int length, const Real* __restrict__ x, const Real* __restrict__ y, Real* blockSums) {
    constexpr int width = widestPack<Real>;
    constexpr int perBlock = Threads * Packs * width;
    using Run = Pack<Real, width>;
    const int first = static_cast<int>(blockIdx.x) * perBlock;
    Real sum = 0;
    if (first + perBlock <= length) {
#pragma unroll
        for (int i = 0; i < Packs; ++i) {
            sum += dotOfPacks(reinterpret_cast<const Run*>(x + first)[i * Threads + threadIdx.x],
                              reinterpret_cast<const Run*>(y + first)[i * Threads + threadIdx.x]);
        }
    } else {
        for (int i = first + static_cast<int>(threadIdx.x); i < length; i += Threads) {
            sum += x[i] * y[i];
        }
    }
    sum = sumOverBlock<Threads>(sum);
    if (threadIdx.x == 0) {
        blockSums[blockIdx.x] = sum;
    }
}

/// For one block.
template <class Real, int Threads>
__global__ void __launch_bounds__(Threads) sumKernel(int length, const Real* __restrict__ terms, Real* total) {
    Real sum = 0;
#pragma unroll 8
    for (int i = static_cast<int>(threadIdx.x); i < length; i += Threads) {
        sum += terms[i];
    }
    sum = sumOverBlock<Threads>(sum);
    if (threadIdx.x == 0) {
        *total = sum;
    }
}

/// y = A' x, a block for each column. `packs` is a column's length.
template <class Real, int Width, int Threads>
__global__ void __launch_bounds__(Threads)
    columnDotsKernel(int packs, const Real* __restrict__ a, const Real* __restrict__ x, Real* y) {
    using Run = Pack<Real, Width>;
    const Run* column = reinterpret_cast<const Run*>(a) + std::size_t{blockIdx.x} * packs;
    Real sum = 0;
#pragma unroll 4
    for (int i = static_cast<int>(threadIdx.x); i < packs; i += Threads) {
        sum += dotOfPacks(column[i], reinterpret_cast<const Run*>(x)[i]);
    }
    sum = sumOverBlock<Threads>(sum);
    if (threadIdx.x == 0) {
        y[blockIdx.x] = sum;
    }
}

/// y = A x. A block takes a strip of rows, `Lanes` packs high, and its threads share out the columns. All blocks
/// move along the columns together, so between them they read memory in order.
template <class Real, int Width, int Lanes, int Threads, int Batch>
__global__ void __launch_bounds__(Threads)
    rowStripsKernel(int packs, int columns, const Real* __restrict__ a, const Real* __restrict__ x, Real* y) {
    using Run = Pack<Real, Width>;
    constexpr int groups = Threads / Lanes;
    __shared__ Run shares[Threads];
    const int thread = static_cast<int>(threadIdx.x);
    const int pack = static_cast<int>(blockIdx.x) * Lanes + thread % Lanes;

    Run sums{};
    for (int first = thread / Lanes; first < columns && pack < packs; first += Batch * groups) {
        Run runs[Batch] = {};
        Real factors[Batch] = {};
#pragma unroll
        for (int i = 0; i < Batch; ++i) {
            if (const int column = first + i * groups; column < columns) {
                runs[i] = reinterpret_cast<const Run*>(a)[static_cast<std::size_t>(column) * packs + pack];
                factors[i] = x[column];
            }
        }
#pragma unroll
        for (int i = 0; i < Batch * Width; ++i) {
            sums.values[i % Width] += runs[i / Width].values[i % Width] * factors[i / Width];
        }
    }
    for (int half = Threads / 2; half >= Lanes; half /= 2) {
        if (thread >= half && thread < 2 * half) {
            shares[thread] = sums;
        }
        __syncthreads();
        for (int i = 0; i < Width && thread < half; ++i) {
            sums.values[i] += shares[thread + half].values[i];
        }
    }
    if (thread < Lanes && pack < packs) {
        reinterpret_cast<Run*>(y)[pack] = sums;
    }
}

}  // namespace wg::cuda
