#pragma once

#include "gpu/cuda/gemm/pack.cuh"

namespace wg::cuda {

/// A warp's part of a tile by plain multiply-adds: 8 x 4 lanes, each with `LaneRows` x `LaneColumns` sums.
template <class Element, int LaneRows, int LaneColumns>
class FmaMath {
    static constexpr int width = widestPack<Element>;
    static constexpr int lanesDown = 8;
    static constexpr int lanesAcross = 4;
    using Run = Pack<Element, width>;

public:
    using Real = Element;
    static constexpr int rows = lanesDown * LaneRows;
    static constexpr int columns = lanesAcross * LaneColumns;
    static constexpr int depth = 1;
    static constexpr int padding = width;
    static constexpr bool readsAlongDepth = false;

    struct Operands {
        Run a[LaneRows / width];
        Run b[LaneColumns / width];
    };

    /// Each four lanes form a 2 x 2 square. Shared memory serves 16-byte loads twice as fast when they pair up so.
    __device__ FmaMath(int firstRow, int firstColumn, int lane)
        : row_(firstRow + (lane % 2 + lane / 4 % 4 * 2) * width),
          column_(firstColumn + (lane / 2 % 2 + lane / 16 * 2) * width) {}

    template <class LayoutA, class LayoutB>
    __device__ void load(Operands& operands, const Real* a, const Real* b, int step) const {
#pragma unroll
        for (int i = 0; i < LaneRows; i += width) {
            operands.a[i / width] = *reinterpret_cast<const Run*>(a + LayoutA::offset(row(i), step));
        }
#pragma unroll
        for (int j = 0; j < LaneColumns; j += width) {
            operands.b[j / width] = *reinterpret_cast<const Run*>(b + LayoutB::offset(column(j), step));
        }
    }

    /// Goes to and fro, so that each multiply-add shares an operand with the one before it.
    __device__ void multiply(const Operands& operands) {
#pragma unroll
        for (int j = 0; j < LaneColumns; ++j) {
#pragma unroll
            for (int turn = 0; turn < LaneRows; ++turn) {
                const int i = j % 2 == 0 ? turn : LaneRows - 1 - turn;
                sums_[j][i] += operands.a[i / width].values[i % width] * operands.b[j / width].values[j % width];
            }
        }
    }

    template <class Visit>
    __device__ void forEachSum(Visit visit) {
#pragma unroll
        for (int j = 0; j < LaneColumns; ++j) {
#pragma unroll
            for (int i = 0; i < LaneRows; ++i) {
                visit(row(i), column(j), sums_[j][i]);
            }
        }
    }

private:
    __device__ int row(int i) const {
        return row_ + i / width * width * lanesDown + i % width;
    }
    __device__ int column(int j) const {
        return column_ + j / width * width * lanesAcross + j % width;
    }

    int row_;
    int column_;
    Real sums_[LaneColumns][LaneRows] = {};
};

}  // namespace wg::cuda
