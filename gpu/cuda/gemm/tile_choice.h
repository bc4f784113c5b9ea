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

/// The first `wholeTiles` tiles get a block each. The rest would leave multiprocessors idle, so the depth of each
/// is shared out among `slices` blocks.
struct Schedule {
    int wholeTiles = 0;
    int slices = 1;
    int sliceDepth = 0;
};

struct TileChoice {
    std::size_t kernel = 0;
    Schedule schedule;
    int blocks = 0;
};

/// Room for the partial sums of all slices, in elements, and for counting each sliced tile's finished slices.
inline constexpr int sliceElements = 1 << 23;
inline constexpr int mostSlicedTiles = 1024;

/// In seconds. Large tiles are the most efficient, but they fill a card unevenly. Slices even that out, at the
/// price of their partial sums' way to L2 and back.
inline double expectedTime(int depth, const TileShape& shape, const TileChoice& choice, Multiprocessors card) {
    constexpr double meeting = 2.5e-6;
    constexpr double partialSumsPerSecond = 8e9;  // For one multiprocessor.
    const int area = shape.rows * shape.columns;
    const int startAndEnd = area / 192;  // Filling the pipeline and storing the tile cost about this much depth.
    const auto blockTime = [&](int blockDepth) {
        return 2.0 * area * (blockDepth + startAndEnd) / (card.rate * shape.efficiency);
    };
    const Schedule& schedule = choice.schedule;
    const int slicedRounds = divideRoundingUp(choice.blocks - schedule.wholeTiles, card.count);
    return divideRoundingUp(schedule.wholeTiles, card.count) * blockTime(depth) +
           slicedRounds * (blockTime(schedule.sliceDepth) + meeting) +
           (schedule.slices > 1 ? schedule.slices * area / partialSumsPerSecond : 0);
}

/// One of `shapes` must take any alignment.
inline TileChoice chooseTiles(Sides sides, bool aligned, std::span<const TileShape> shapes, Multiprocessors card) {
    constexpr int mostSlices = 32;
    TileChoice best;
    double shortest = std::numeric_limits<double>::infinity();
    for (std::size_t kernel = 0; kernel < shapes.size(); ++kernel) {
        const TileShape& shape = shapes[kernel];
        const int tiles = divideRoundingUp(sides.m, shape.rows) * divideRoundingUp(sides.n, shape.columns);
        for (int slices = 1; slices <= mostSlices && (aligned || !shape.aligned); ++slices) {
            const int sliced = slices > 1 ? tiles % card.count : 0;
            const int sliceDepth = roundUp(divideRoundingUp(sides.k, slices), shape.depth);
            const TileChoice choice{kernel, {tiles - sliced, slices, sliceDepth}, tiles + sliced * (slices - 1)};
            const bool noneEmpty = slices == 1 || (slices - 1) * sliceDepth < sides.k;
            const bool fits =
                sliced <= mostSlicedTiles && sliced * slices * shape.rows * shape.columns <= sliceElements;
            const double time = expectedTime(sides.k, shape, choice, card);
            if (noneEmpty && fits && time < shortest) {
                shortest = time;
                best = choice;
            }
        }
    }
    return best;
}

}  // namespace wg::cuda
