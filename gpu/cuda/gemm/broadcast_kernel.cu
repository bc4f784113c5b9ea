// FP64 multiply-adds at the rate of capability 9.0, for NT products.
//
// There the registers are the limit: in the two clocks of a multiply-add they deliver two operands, and each other
// instruction that reads one costs a clock more. So all lanes of a warp take the same columns of B, which can then
// be addressed and held in uniform registers, and panels come by bulk copies, which read none.

#include "gpu/cuda/current_device.h"
#include "gpu/cuda/gemm/block_share.cuh"
#include "gpu/cuda/gemm/bulk_copy.cuh"

namespace wg::cuda {
namespace {

/// A warp's part of a tile. The assembler turns to uniform registers only when it runs out of the others, which a
/// small change to this file can undo: the inner loop's machine code should have `DFMA R, R, UR, R` and `LDS R,
/// [UR]`.
class BroadcastMath {
    static constexpr int laneRows = 8;

public:
    static constexpr int rows = 32 * laneRows;
    static constexpr int columns = 12;

    struct Operands {
        double a[laneRows];
        double b[columns];
    };

    __device__ BroadcastMath(int warp, int lane) : firstRow(lane * 2), firstColumn(warp * columns) {}

    /// `a` and `b` are the addresses in shared memory of the first row and column.
    __device__ static void load(Operands& operands, unsigned a, unsigned b) {
#pragma unroll
        for (int i = 0; i < laneRows; i += 2) {
            loadPair(operands.a + i, a + rowOffset(i) * sizeof(double));
        }
#pragma unroll
        for (int j = 0; j < columns; j += 2) {
            loadPair(operands.b + j, b + j * sizeof(double));
        }
    }

    /// Goes to and fro, so that each multiply-add shares an operand with the one before it.
    __device__ void multiply(const Operands& operands) {
#pragma unroll
        for (int i = 0; i < laneRows; ++i) {
#pragma unroll
            for (int turn = 0; turn < columns; ++turn) {
                const int j = i % 2 == 0 ? turn : columns - 1 - turn;
                asm volatile("fma.rn.f64 %0, %1, %2, %0;"
                             : "+d"(sums_[j][i])
                             : "d"(operands.a[i]), "d"(operands.b[j]));
            }
        }
    }

    template <class Visit>
    __device__ void forEachSum(Visit visit) {
#pragma unroll
        for (int j = 0; j < columns; ++j) {
#pragma unroll
            for (int i = 0; i < laneRows; ++i) {
                visit(firstRow + rowOffset(i), firstColumn + j, sums_[j][i]);
            }
        }
    }

    const int firstRow;
    const int firstColumn;

private:
    __device__ static constexpr int rowOffset(int i) {
        return i / 2 * 64 + i % 2;
    }

    __device__ static void loadPair(double* pair, unsigned address) {
        asm volatile("ld.shared.v2.f64 {%0, %1}, [%2];" : "=d"(pair[0]), "=d"(pair[1]) : "r"(address));
    }

    double sums_[columns][laneRows] = {};
};

struct BroadcastTiles {
    using Math = BroadcastMath;
    using Real = double;

    static constexpr int warps = 8;
    static constexpr int threads = warps * 32;
    static constexpr int rows = Math::rows;
    static constexpr int columns = warps * Math::columns;
    static constexpr int depth = 24;
    static constexpr int stages = 3;

    // In bytes. Each stage of the ring holds a panel of A and one of B, and has two barriers behind the ring.
    static constexpr int pitchA = rows * sizeof(double);
    static constexpr int pitchB = columns * sizeof(double);
    static constexpr int stageBytes = depth * (pitchA + pitchB);
    static constexpr int sharedBytes = stages * (stageBytes + 16);
};

__global__ void __launch_bounds__(BroadcastTiles::threads, 1)
    multiplyBroadcasting(Product<double> product, Schedule schedule, SliceRoom<double> room,
                         const __grid_constant__ CUtensorMap mapA, const __grid_constant__ CUtensorMap mapB) {
    using Tiles = BroadcastTiles;
    extern __shared__ __align__(128) unsigned char ringMemory[];
    const auto ring = static_cast<unsigned>(__cvta_generic_to_shared(ringMemory));
    const auto panelA = [&](unsigned panel) { return ring + panel % Tiles::stages * Tiles::stageBytes; };
    const auto panelB = [&](unsigned panel) { return panelA(panel) + Tiles::depth * Tiles::pitchA; };
    const auto filled = [&](unsigned panel) {
        return CopyBarrier{ring + Tiles::stages * Tiles::stageBytes + panel % Tiles::stages * 16};
    };
    const auto drained = [&](unsigned panel) { return CopyBarrier{filled(panel).address + 8}; };

    const BlockShare<Tiles> share(product.sides, schedule);
    const int panels = divideRoundingUp(share.left.k, Tiles::depth);
    const auto fill = [&](int panel) {
        const int depth = share.firstDepth + panel * Tiles::depth;
        filled(panel).arriveExpecting(Tiles::stageBytes);
        copyPanel(panelA(panel), mapA, share.corner.x, depth, filled(panel));
        copyPanel(panelB(panel), mapB, share.corner.y, depth, filled(panel));
    };

    // The launch may overlap the end of the kernel before it.
    cudaGridDependencySynchronize();
    if (threadIdx.x == 0) {
        for (int panel = 0; panel < min(panels, Tiles::stages); ++panel) {
            filled(panel).prepare(1);
            drained(panel).prepare(Tiles::threads);
            fill(panel);
        }
    }
    __syncthreads();

    // The reduction tells the assembler that all lanes have the same number.
    const int warp = __reduce_max_sync(~0U, static_cast<int>(threadIdx.x) / 32);
    BroadcastMath math(warp, static_cast<int>(threadIdx.x) % 32);
    // The arithmetic is one step behind the loads, and begins with zeros.
    BroadcastMath::Operands even;
    BroadcastMath::Operands odd{};
#pragma unroll 1
    for (int panel = 0; panel < panels; ++panel) {
        filled(panel).awaitEndOf(panel / Tiles::stages);
        unsigned a = panelA(panel) + math.firstRow * sizeof(double);
        unsigned b = panelB(panel) + math.firstColumn * sizeof(double);
        const unsigned end = b + Tiles::depth * Tiles::pitchB;
        // In a longer loop the assembler reorders the multiply-adds, and fewer share an operand.
#pragma unroll 1
        do {
            BroadcastMath::load(even, a, b);
            math.multiply(odd);
            BroadcastMath::load(odd, a + Tiles::pitchA, b + Tiles::pitchB);
            math.multiply(even);
            a += 2 * Tiles::pitchA;
            b += 2 * Tiles::pitchB;
        } while (b != end);

        // The stage to be filled is the one before this, which the other warps have left by now.
        drained(panel).arrive();
        if (const int old = panel - 1; warp == 0 && old >= 0 && old + Tiles::stages < panels) {
            drained(old).awaitEndOf(old / Tiles::stages);
            if (threadIdx.x == 0) {
                fill(old + Tiles::stages);
            }
        }
        __syncwarp();
    }
    math.multiply(odd);
    share.store(math, product, room);
}

cudaError_t launchBroadcasting(const cudaLaunchConfig_t& launch, const Product<double>& product, Schedule schedule,
                               SliceRoom<double> room) {
    using Tiles = BroadcastTiles;
    const auto [m, n, k] = product.sides;
    return cudaLaunchKernelEx(&launch, multiplyBroadcasting, product, schedule, room,
                              mapOfPanels(product.a, m, k, Tiles::rows, Tiles::depth),
                              mapOfPanels(product.b, n, k, Tiles::columns, Tiles::depth));
}

}  // namespace

std::optional<TileKernel<double>> broadcastKernel() {
    using Tiles = BroadcastTiles;
    if (attributeOfCurrentDevice(cudaDevAttrComputeCapabilityMajor) != 9) {
        return std::nullopt;
    }
    const TileEntry<double> entry{reinterpret_cast<const void*>(multiplyBroadcasting), Tiles::sharedBytes,
                                  launchBroadcasting};
    return TileKernel<double>{{Tiles::rows, Tiles::columns, Tiles::depth, true, 0.92}, Tiles::threads, {entry}};
}

}  // namespace wg::cuda
