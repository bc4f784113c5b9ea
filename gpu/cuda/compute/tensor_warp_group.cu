// Compiled for sm_90a alone, whatever the rest is built for: no other target has wgmma.

#include "gpu/benchmarks/tensor_matrices.h"
#include "gpu/cuda/compute/fragments.cuh"

namespace wg::cuda {
namespace {

using tensor::Format;

constexpr unsigned warpsPerGroup = 4;
constexpr unsigned groupsPerBlock = 4;
constexpr unsigned groupBlockThreads = groupsPerBlock * warpsPerGroup * warpThreads;
constexpr unsigned sumRegisters = 64;

constexpr unsigned groupColumns(Format accumulator) {
    return accumulator == Format::F16 ? 256 : 128;
}

// wgmma reads b from shared memory, as "core matrices" of 8 rows by 16 bytes. Here the two that make up 8 whole
// rows lie next to each other.
constexpr unsigned coreRows = 8;
constexpr unsigned coreBytes = coreRows * sizeof(uint4);
constexpr unsigned coresPerRow = operandRowBytes / sizeof(uint4);

/// Copies b to `shared`, and returns the descriptor by which wgmma finds it.
__device__ std::uint64_t stageOperand(uint4* shared, const void* b, unsigned rows) {
    for (unsigned i = threadIdx.x; i < rows * coresPerRow; i += blockDim.x) {
        const unsigned row = i / coresPerRow;
        const unsigned core = row / coreRows * coresPerRow + i % coresPerRow;
        shared[core * coreRows + row % coreRows] = static_cast<const uint4*>(b)[i];
    }
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
    __syncthreads();
    const auto field = [](std::uint64_t bytes, unsigned firstBit) { return (bytes & 0x3FFFFU) / 16 << firstBit; };
    return field(__cvta_generic_to_shared(shared), 0) | field(coreBytes, 16) | field(coresPerRow * coreBytes, 32);
}

#define WG_FOUR_SUMS(i) "+r"(d[i]), "+r"(d[i + 1]), "+r"(d[i + 2]), "+r"(d[i + 3])
#define WG_SIXTEEN_SUMS(i) WG_FOUR_SUMS(i), WG_FOUR_SUMS(i + 4), WG_FOUR_SUMS(i + 8), WG_FOUR_SUMS(i + 12)
#define WG_WGMMA(shapeAndTypes, options)                                                                \
    asm volatile("wgmma.mma_async.sync.aligned." shapeAndTypes                                          \
                 " {%0,%1,%2,%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,%16,%17,%18,%19,%20,%21,%22," \
                 "%23,%24,%25,%26,%27,%28,%29,%30,%31,%32,%33,%34,%35,%36,%37,%38,%39,%40,%41,%42,%43," \
                 "%44,%45,%46,%47,%48,%49,%50,%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63},"    \
                 " {%64,%65,%66,%67}, %68, " options ";"                                                \
                 : WG_SIXTEEN_SUMS(0), WG_SIXTEEN_SUMS(16), WG_SIXTEEN_SUMS(32), WG_SIXTEEN_SUMS(48)    \
                 : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "l"(b))

/// Starts d += a * b'. The options say: keep d, negate neither factor, do not transpose b.
template <Format Input, Format Accumulator>
__device__ void startMultiplyAdd(std::uint32_t (&d)[sumRegisters], const std::uint32_t* a, std::uint64_t b) {
    if constexpr (Accumulator == Format::F16) {
        WG_WGMMA("m64n256k16.f16.f16.f16", "1, 1, 1, 0");
    } else if constexpr (Input == Format::F16) {
        WG_WGMMA("m64n128k16.f32.f16.f16", "1, 1, 1, 0");
    } else if constexpr (Input == Format::Bf16) {
        WG_WGMMA("m64n128k16.f32.bf16.bf16", "1, 1, 1, 0");
    } else if constexpr (Input == Format::Tf32) {
        WG_WGMMA("m64n128k8.f32.tf32.tf32", "1, 1, 1");
    } else if constexpr (Input == Format::F8) {
        WG_WGMMA("m64n128k32.f32.e4m3.e4m3", "1, 1, 1");
    } else {
        WG_WGMMA("m64n128k32.s32.s8.s8", "1");
    }
}

template <Format Input, Format Accumulator>
__global__ void __launch_bounds__(groupBlockThreads, 1) warpGroupTensorKernel(TensorArguments arguments) {
    __shared__ alignas(coreBytes) uint4 sharedB[groupColumns(Accumulator) * coresPerRow];
    const std::uint64_t b = stageOperand(sharedB, arguments.b, groupColumns(Accumulator));
    const unsigned firstRow = threadIdx.x / warpThreads % warpsPerGroup * fragmentRows;
    const OperandFragment<std::uint32_t, fragmentRows> a(arguments.a, firstRow);
    const OperandFragment<std::uint32_t, fragmentRows> closing(arguments.closing, firstRow);
    std::uint32_t d[sumRegisters]{};
    // While one group waits for its round, the others keep the tensor cores busy.
#pragma unroll 1
    for (std::uint32_t round = 0; round < arguments.rounds; ++round) {
        asm volatile("wgmma.fence.sync.aligned;"
                     : WG_SIXTEEN_SUMS(0), WG_SIXTEEN_SUMS(16), WG_SIXTEEN_SUMS(32), WG_SIXTEEN_SUMS(48));
#pragma unroll
        for (unsigned step = 0; step < tensor::stepsPerRound; ++step) {
            startMultiplyAdd<Input, Accumulator>(d, step + 1 < tensor::stepsPerRound ? a.words : closing.words, b);
        }
        asm volatile("wgmma.commit_group.sync.aligned;");
        asm volatile("wgmma.wait_group.sync.aligned 0;"
                     : WG_SIXTEEN_SUMS(0), WG_SIXTEEN_SUMS(16), WG_SIXTEEN_SUMS(32), WG_SIXTEEN_SUMS(48));
    }
    storeSums<Accumulator == Format::F16 ? 1 : 2>(arguments.sums, d);
}

template <Format Input, Format Accumulator>
TensorKernel groupKernelOf() {
    return {.function = warpGroupTensorKernel<Input, Accumulator>,
            .instruction = "wgmma",
            .threads = groupBlockThreads,
            .teams = groupsPerBlock,
            .rows = warpsPerGroup * fragmentRows,
            .columns = groupColumns(Accumulator)};
}

}  // namespace

std::optional<TensorKernel> warpGroupKernel(tensor::Mode mode, const DeviceInfo& device) {
    if (device.capability != ComputeCapability{9, 0}) {
        return std::nullopt;
    }
    switch (mode.input) {
        case Format::F16:
            return mode.accumulator == Format::F16 ? groupKernelOf<Format::F16, Format::F16>()
                                                   : groupKernelOf<Format::F16, Format::F32>();
        case Format::Bf16: return groupKernelOf<Format::Bf16, Format::F32>();
        case Format::Tf32: return groupKernelOf<Format::Tf32, Format::F32>();
        case Format::I8: return groupKernelOf<Format::I8, Format::I32>();
        case Format::F8: return groupKernelOf<Format::F8, Format::F32>();
        default: return std::nullopt;
    }
}

}  // namespace wg::cuda
