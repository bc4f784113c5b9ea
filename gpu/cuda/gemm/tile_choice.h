#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "gpu/cuda/gemm/product.h"

namespace wg::cuda {

struct TileShape {
    int rows;
    int columns;
    int depth;          ///< Of one panel.
    bool aligned;       ///< Copies 16 bytes at a time, so it takes only factors that allow that.
    double efficiency;  ///< The share of the peak that it reaches in a large product.
};

struct Multiprocessors {
    int count;
    double rate;  ///< Operations a second, of each.
};

/// Which kernel does a product, and among how many blocks the depth of each tile is shared out.
struct TileChoice {
    std::size_t kernel = 0;
    int slices = 1;
    int sliceDepth = 0;
};

/// Room for the partial results of all slices, in elements.
inline constexpr std::int64_t sliceElements = std::int64_t{1} << 22;

/// In seconds. Large tiles are the most efficient, but too few of them leave multiprocessors idle. Slices put
/// those to work, at the price of a second kernel.
inline double expectedTime(Sides sides, const TileShape& shape, const TileChoice& choice, Multiprocessors card) {
    constexpr int startAndEnd = 64;  // Filling the pipeline and storing the tile cost about this much depth.
    constexpr double secondLaunch = 2.5e-6;
    constexpr double partialSumsPerSecond = 1.5e9;  // For each multiprocessor, to L2 and back.
    const int tiles = divideRoundingUp(sides.m, shape.rows) * divideRoundingUp(sides.n, shape.columns);
    const int rounds = divideRoundingUp(tiles * choice.slices, card.count);
    const Sides block{shape.rows, shape.columns, choice.sliceDepth + startAndEnd};
    const double partialSums = 1.0 * sides.m * sides.n * choice.slices;
    return rounds * block.operations() / (card.rate * shape.efficiency) +
           (choice.slices > 1 ? secondLaunch + partialSums / (partialSumsPerSecond * card.count) : 0);
}

/// One of `shapes` must take any alignment.
inline TileChoice chooseTiles(Sides sides, bool aligned, std::span<const TileShape> shapes, Multiprocessors card) {
    constexpr int mostSlices = 32;
    TileChoice best;
    double shortest = std::numeric_limits<double>::infinity();
    for (std::size_t kernel = 0; kernel < shapes.size(); ++kernel) {
        const TileShape& shape = shapes[kernel];
        const std::int64_t room = sliceElements / (std::int64_t{sides.m} * sides.n);
        for (int slices = 1; slices <= std::clamp<std::int64_t>(room, 1, mostSlices); ++slices) {
            const TileChoice choice{kernel, slices, roundUp(divideRoundingUp(sides.k, slices), shape.depth)};
            const bool noneEmpty = slices == 1 || (slices - 1) * choice.sliceDepth < sides.k;
            const double time = expectedTime(sides, shape, choice, card);
            if ((aligned || !shape.aligned) && noneEmpty && time < shortest) {
                shortest = time;
                best = choice;
            }
        }
    }
    return best;
}

}  // namespace wg::cuda
