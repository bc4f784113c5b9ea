#pragma once

namespace wg::cuda {

/// A warp's part of a tile by FP64 matrix instructions, as `Down` x `Across` blocks of 16 x 8.
///
/// With g = lane / 4 and t = lane % 4, a lane supplies the depths t, t + 4, ... of the rows g and g + 8 of A and
/// of the column g of B. It keeps the sums of those two rows in the columns 2t and 2t + 1.
template <int Down, int Across, int Depth>
class TensorMath {
    static_assert(Depth == 4 || Depth == 8);
    static constexpr int quads = Depth / 4;

public:
    using Real = double;
    static constexpr int rows = 16 * Down;
    static constexpr int columns = 8 * Across;
    static constexpr int depth = Depth;
    static constexpr int padding = 4;
    static constexpr bool readsAlongDepth = true;

    struct Operands {
        double a[Down][2 * quads];
        double b[Across][quads];
    };

    __device__ TensorMath(int firstRow, int firstColumn, int lane)
        : row_(firstRow + lane / 4), firstColumn_(firstColumn), lane_(lane) {}

    template <class LayoutA, class LayoutB>
    __device__ void load(Operands& operands, const double* a, const double* b, int step) const {
        a += LayoutA::offset(row_, lane_ % 4);
        b += LayoutB::offset(firstColumn_ + lane_ / 4, lane_ % 4);
#pragma unroll
        for (int quad = 0; quad < quads; ++quad) {
#pragma unroll
            for (int i = 0; i < 2 * Down; ++i) {
                operands.a[i / 2][2 * quad + i % 2] = a[LayoutA::offset(8 * i, step + 4 * quad)];
            }
#pragma unroll
            for (int j = 0; j < Across; ++j) {
                operands.b[j][quad] = b[LayoutB::offset(8 * j, step + 4 * quad)];
            }
        }
    }

    __device__ void multiply(const Operands& operands) {
#pragma unroll
        for (int i = 0; i < Down; ++i) {
#pragma unroll
            for (int turn = 0; turn < Across; ++turn) {
                const int j = i % 2 == 0 ? turn : Across - 1 - turn;
                multiplyBlock(sums_[i][j], operands.a[i], operands.b[j]);
            }
        }
    }

    template <class Visit>
    __device__ void forEachSum(Visit visit) {
#pragma unroll
        for (int j = 0; j < 2 * Across; ++j) {
#pragma unroll
            for (int i = 0; i < 2 * Down; ++i) {
                visit(row_ + 8 * i, firstColumn_ + lane_ % 4 * 2 + j / 2 * 8 + j % 2,
                      sums_[i / 2][j / 2][i % 2 * 2 + j % 2]);
            }
        }
    }

private:
    /// Hopper reaches its peak only with 16 rows at a time. Ampere has only the instruction for 8.
    __device__ static void multiplyBlock(double (&c)[4], const double (&a)[2 * quads], const double (&b)[quads]) {
#if __CUDA_ARCH__ >= 900
        if constexpr (Depth == 4) {
            asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
                : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
                : "d"(a[0]), "d"(a[1]), "d"(b[0]));
        } else {
            asm("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, "
                "{%0,%1,%2,%3};"
                : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
                : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b[0]), "d"(b[1]));
        }
#elif __CUDA_ARCH__ >= 800
#pragma unroll
        for (int i = 0; i < 2 * quads; ++i) {
            asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};"
                : "+d"(c[i % 2 * 2]), "+d"(c[i % 2 * 2 + 1])
                : "d"(a[i]), "d"(b[i / 2]));
        }
#else
        __trap();
#endif
    }

    int row_;
    int firstColumn_;
    int lane_;
    double sums_[Down][Across][4] = {};
};

}  // namespace wg::cuda
