#pragma once

#include <array>
#include <optional>
#include <vector>

#include <cuda_runtime_api.h>

#include "gpu/cuda/gemm/product.h"
#include "gpu/cuda/gemm/tile_choice.h"

namespace wg::cuda {

/// Where the slices of a tile meet.
template <class Real>
struct SliceRoom {
    Real* partialSums;
    unsigned* finished;  ///< For each sliced tile. Zero before and after a launch.
};

template <class Real>
struct TileEntry {
    const void* kernel = nullptr;  ///< None for transposes that the kernel does not take.
    int sharedBytes = 0;
    cudaError_t (*launch)(const cudaLaunchConfig_t&, const Product<Real>&, Schedule, SliceRoom<Real>) = nullptr;
};

inline constexpr std::size_t transposeCount = 4;

/// The index of the entry for a product. NT has the first, which every kernel takes.
template <class Real>
std::size_t transposesOf(const Product<Real>& product) {
    return (product.a.alongDepth ? 2 : 0) + (product.b.alongDepth ? 1 : 0);
}

/// A GEMM kernel, compiled for one shape of tile.
template <class Real>
struct TileKernel {
    TileShape shape;
    int threads;
    std::array<TileEntry<Real>, transposeCount> entries;
};

// Each list has a kernel that takes any alignment and transposes, and fits every card that the list is for.

std::vector<TileKernel<float>> singleKernels();
std::vector<TileKernel<double>> fmaKernels();

/// Empty where this build's code for the current device has no FP64 matrix instructions.
std::vector<TileKernel<double>> tensorKernels();

/// One of fmaKernels(), where the current device has capability 9.0.
std::optional<TileKernel<double>> broadcastKernel();

}  // namespace wg::cuda
