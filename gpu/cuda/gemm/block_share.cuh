#pragma once

#include "gpu/cuda/gemm/tile_kernels.h"

// Which part of a product a block takes, and how its sums reach C.
namespace wg::cuda {

/// Tiles are taken in bands of rows, so that the blocks that run together cover a square and share panels in L2.
template <class Tiles>
__device__ int2 cornerOfTile(Sides sides, int tile) {
    constexpr int bandTiles = 1536 / Tiles::rows;
    const int tilesInBand = bandTiles * divideRoundingUp(sides.n, Tiles::columns);
    const int top = tile / tilesInBand * bandTiles;
    const int height = min(bandTiles, divideRoundingUp(sides.m, Tiles::rows) - top);
    const int inBand = tile % tilesInBand;
    return {(top + inBand % height) * Tiles::rows, inBand / height * Tiles::columns};
}

/// Hands in the sums of one slice. The block that does so last gets the sums of the whole tile, and true. They are
/// added in the slices' order, so unlike atomic additions they round the same way every time.
template <class Tiles, class Real = typename Tiles::Real>
__device__ bool joinSlices(typename Tiles::Math& math, SliceRoom<Real> room, int tile, int slice, int slices) {
    constexpr int tileElements = Tiles::rows * Tiles::columns;
    Real* first = room.partialSums + tile * slices * tileElements + threadIdx.x;
    Real* place = first + slice * tileElements;
    math.forEachSum([&](int, int, Real& sum) {
        __stcg(place, sum);
        place += Tiles::threads;
        sum = 0;
    });
    __threadfence();
    __syncthreads();
    const unsigned lastCount = slices - 1;
    if (__syncthreads_or(threadIdx.x == 0 && atomicInc(room.finished + tile, lastCount) == lastCount) == 0) {
        return false;
    }
    __threadfence();
#pragma unroll 1
    for (place = first; slices > 0; --slices) {
        math.forEachSum([&](int, int, Real& sum) {
            sum += __ldcg(place);
            place += Tiles::threads;
        });
    }
    return true;
}

/// A whole tile, or one slice of its depth.
template <class Tiles, class Real = typename Tiles::Real>
class BlockShare {
public:
    /// Neighbouring blocks take the same slice of neighbouring tiles, and so share panels in L2.
    __device__ BlockShare(Sides sides, Schedule schedule) : slices_(schedule.slices) {
        const int pastWhole = static_cast<int>(blockIdx.x) - schedule.wholeTiles;
        const int slicedTiles = (static_cast<int>(gridDim.x) - schedule.wholeTiles) / schedule.slices;
        sliced_ = pastWhole >= 0;
        slice_ = sliced_ ? pastWhole / slicedTiles : 0;
        slicedTile_ = pastWhole - slice_ * slicedTiles;
        corner = cornerOfTile<Tiles>(sides, static_cast<int>(blockIdx.x) - slice_ * slicedTiles);
        firstDepth = slice_ * schedule.sliceDepth;
        left = {sides.m - corner.x, sides.n - corner.y,
                sliced_ ? min(schedule.sliceDepth, sides.k - firstDepth) : sides.k};
    }

    __device__ void store(typename Tiles::Math& math, Product<Real> product, SliceRoom<Real> room) const {
        if (sliced_ && !joinSlices<Tiles>(math, room, slicedTile_, slice_, slices_)) {
            return;
        }
        product.c += corner.y * product.strideC + corner.x;
        if (left.m >= Tiles::rows && left.n >= Tiles::columns && product.beta == 0) {
            math.forEachSum([&](int row, int column, Real sum) {
                product.c[column * product.strideC + row] = product.alpha * sum;
            });
        } else {
            math.forEachSum([&](int row, int column, Real sum) {
                if (row < left.m && column < left.n) {
                    product.finish(row, column, sum);
                }
            });
        }
    }

    int2 corner;
    int firstDepth;
    Sides left;  ///< From the corner to the edges of C, and the depth of this share.

private:
    bool sliced_;
    int slicedTile_;
    int slice_;
    int slices_;
};

}  // namespace wg::cuda
