#include <math_constants.h>

#include "gpu/benchmarks/dgemm.h"
#include "gpu/cuda/gemm/emulated_gemm.h"

namespace wg::cuda {
namespace {

constexpr int linesPerBlock = 32;
constexpr int depthPerThread = 16;
constexpr int threadsPerLine = 8;
constexpr int depthPerBlock = depthPerThread * threadsPerLine;
constexpr int rebuildThreads = 256;

/// C is made in bands of this many columns, which bounds the scratch for its 32-bit sums.
constexpr int bandColumns = 2048;

/// The residues' sides: whole blocks of the kernels here, which also gives cuBLAS the alignment that it asks for.
Sides padded(Sides sides) {
    return {roundUp(sides.m, linesPerBlock), roundUp(sides.n, linesPerBlock), roundUp(sides.k, depthPerBlock)};
}

std::int64_t residuesOfA(Sides sides) {
    return std::int64_t{padded(sides).m} * padded(sides).k;
}

std::int64_t residuesOfB(Sides sides) {
    return std::int64_t{padded(sides).n} * padded(sides).k;
}

std::int64_t sumsInBand(Sides sides) {
    return std::int64_t{padded(sides).m} * std::min(padded(sides).n, bandColumns);
}

struct LineSums {
    double squares = 0;
    int exponents = 0;
    int nonZero = 0;

    __device__ void add(double element) {
        constexpr int bias = 1023;
        squares += element * element;
        if ((__double_as_longlong(element) << 1) != 0) {
            exponents += (__double2hiint(element) >> 20 & 0x7FF) - bias;
            ++nonZero;
        }
    }

    __device__ LineScale scaleTo(double longestLine) const {
        if (!isfinite(squares)) {
            return {0, CUDART_NAN, 1024};
        }
        // The floor stands in for squares that underflowed.
        const double length = sqrt(squares + 0x1p-1000);
        const int shift = ilogb(longestLine / length);
        const double spread = nonZero == 0 ? 0 : log2(length * rsqrt(1.0 * nonZero)) - 1.0 * exponents / nonZero;
        return {scalbn(1.0, shift), scalbn(1.0, -shift), static_cast<float>(spread)};
    }
};

/// A square block. Whichever way memory runs, a warp reads along it.
__global__ void __launch_bounds__(linesPerBlock* linesPerBlock)
    measureLines(Factor<double> factor, int lines, int depth, double longestLine, LineScale* scales) {
    __shared__ double squares[linesPerBlock][linesPerBlock + 1];
    __shared__ int2 counts[linesPerBlock][linesPerBlock + 1];
    const int lineInBlock = static_cast<int>(factor.alongDepth ? threadIdx.y : threadIdx.x);
    const int share = static_cast<int>(factor.alongDepth ? threadIdx.x : threadIdx.y);
    const int line = static_cast<int>(blockIdx.x) * linesPerBlock + lineInBlock;

    LineSums sums;
    if (line < lines) {
        const double* element = factor.at(line, share);
        const std::int64_t step = factor.at(0, linesPerBlock) - factor.data;
#pragma unroll 8
        for (int i = share; i < depth; i += linesPerBlock, element += step) {
            sums.add(__ldg(element));
        }
    }
    squares[share][lineInBlock] = sums.squares;
    counts[share][lineInBlock] = {sums.exponents, sums.nonZero};
    __syncthreads();
    if (share == 0 && line < lines) {
        for (int other = 1; other < linesPerBlock; ++other) {
            sums.squares += squares[other][lineInBlock];
            sums.exponents += counts[other][lineInBlock].x;
            sums.nonZero += counts[other][lineInBlock].y;
        }
        scales[line] = sums.scaleTo(longestLine);
    }
}

/// The grid covers the padded matrix, and the padding becomes zeros.
__global__ void __launch_bounds__(linesPerBlock* threadsPerLine)
    takeResidues(Factor<double> factor, int lines, int depth, const LineScale* scales, ResidueSystem system,
                 std::int8_t* residues) {
    const int line = static_cast<int>(blockIdx.y * linesPerBlock + threadIdx.y);
    const int first = static_cast<int>(blockIdx.x * depthPerBlock + threadIdx.x * depthPerThread);
    const std::int64_t pitch = std::int64_t{gridDim.x} * depthPerBlock;
    const std::int64_t matrix = pitch * gridDim.y * linesPerBlock;

    const double scale = line < lines ? scales[line].up : 0;
    std::int64_t whole[depthPerThread];
#pragma unroll
    for (int i = 0; i < depthPerThread; ++i) {
        whole[i] =
            __double2ll_rn(scale * (line < lines && first + i < depth ? __ldg(factor.at(line, first + i)) : 0));
    }
#pragma unroll
    for (int i = 0; i < mostModuli; ++i) {
        if (i < system.count()) {
            const Modulus& modulus = system.modulus(i);
            *reinterpret_cast<uint4*>(residues + i * matrix + line * pitch + first) = {
                modulus.residuesOfFour(whole), modulus.residuesOfFour(whole + 4), modulus.residuesOfFour(whole + 8),
                modulus.residuesOfFour(whole + 12)};
        }
    }
}

/// Row y of the grid makes column y of `band`, two elements a thread. `pitch` is even.
__global__ void __launch_bounds__(rebuildThreads)
    rebuildBand(Product<double> band, const std::int32_t* products, std::int64_t pitch, std::int64_t matrix,
                const LineScale* rowScales, const LineScale* columnScales, ResidueSystem system) {
    const int row = static_cast<int>(blockIdx.x * rebuildThreads + threadIdx.x) * 2;
    const int column = static_cast<int>(blockIdx.y);
    if (row >= band.sides.m) {
        return;
    }
    int2 congruent[mostModuli];
#pragma unroll
    for (int i = 0; i < mostModuli; ++i) {
        const auto* pair = reinterpret_cast<const int2*>(products + i * matrix + column * pitch + row);
        congruent[i] = i < system.count() ? __ldcs(pair) : int2{};
    }
    ResidueSystem::Sum upper;
    ResidueSystem::Sum lower;
#pragma unroll
    for (int i = 0; i < mostModuli; ++i) {
        system.add(upper, i, congruent[i].x);
        system.add(lower, i, congruent[i].y);
    }
    const double columnScale = columnScales[column].down;
    band.finish(row, column, system.rebuild(upper) * rowScales[row].down * columnScale);
    if (row + 1 < band.sides.m) {
        band.finish(row + 1, column, system.rebuild(lower) * rowScales[row + 1].down * columnScale);
    }
}

void measureFactors(const Product<double>& product, const ResidueSystem& system, LineScale* scales,
                    cudaStream_t stream) {
    const auto measure = [&](const Factor<double>& factor, int lines, LineScale* into) {
        measureLines<<<divideRoundingUp(lines, linesPerBlock), dim3(linesPerBlock, linesPerBlock), 0, stream>>>(
            factor, lines, product.sides.k, system.longestLine(), into);
        checkLaunch("measuring the matrices");
    };
    measure(product.a, product.sides.m, scales);
    measure(product.b, product.sides.n, scales + product.sides.m);
}

}  // namespace

Bytes EmulatedGemm::scratchFor(Sides largest, int moduli) {
    const Bytes each =
        Bytes(residuesOfA(largest) + residuesOfB(largest)) + bytesOf<std::int32_t>(sumsInBand(largest));
    return each * moduli + bytesOf<LineScale>(largest.m + largest.n) + Cublas::workspace;
}

int EmulatedGemm::moduliNeeded(const Product<double>& product, cudaStream_t stream) {
    const DeviceBuffer<LineScale> scales(product.sides.m + product.sides.n);
    measureFactors(product, ResidueSystem(dgemm::fewestModuli), scales.data(), stream);
    float widest = 0;
    for (const LineScale& line : readAll<LineScale>(scales)) {
        widest = std::max(widest, line.spread);
    }
    return dgemm::fewestModuli + extraModuliForSpread(widest);
}

EmulatedGemm::EmulatedGemm(Sides largest, int moduli, cudaStream_t stream)
    : stream_(stream),
      cublas_(stream),
      system_(moduli),
      scales_(largest.m + largest.n),
      residuesA_(moduli * residuesOfA(largest)),
      residuesB_(moduli * residuesOfB(largest)),
      products_(moduli * sumsInBand(largest)) {}

void EmulatedGemm::enqueue(const Product<double>& product) const {
    const Sides sides = product.sides;
    const Sides room = padded(sides);
    const LineScale* rowScales = scales_.data();
    const LineScale* columnScales = rowScales + sides.m;
    measureFactors(product, system_, scales_.data(), stream_);

    const auto convert = [&](const Factor<double>& factor, int lines, const LineScale* scales, std::int8_t* into) {
        const dim3 grid(room.k / depthPerBlock, divideRoundingUp(lines, linesPerBlock));
        takeResidues<<<grid, dim3(threadsPerLine, linesPerBlock), 0, stream_>>>(factor, lines, sides.k, scales,
                                                                                system_, into);
        checkLaunch("taking residues");
    };
    convert(product.a, sides.m, rowScales, residuesA_.data());
    convert(product.b, sides.n, columnScales, residuesB_.data());

    for (int first = 0; first < sides.n; first += bandColumns) {
        const std::int32_t one = 1;
        const std::int32_t zero = 0;
        for (int i = 0; i < system_.count(); ++i) {
            cublas_.call(gemmEx, CUBLAS_OP_T, CUBLAS_OP_N, room.m, std::min(bandColumns, room.n - first), room.k,
                         &one, residuesA_.data() + i * residuesOfA(sides), CUDA_R_8I, room.k,
                         residuesB_.data() + i * residuesOfB(sides) + std::int64_t{first} * room.k, CUDA_R_8I,
                         room.k, &zero, products_.data() + i * sumsInBand(sides), CUDA_R_32I, room.m,
                         CUBLAS_COMPUTE_32I, CUBLAS_GEMM_DEFAULT);
        }
        Product<double> band = product;
        band.c += first * product.strideC;
        const dim3 grid(divideRoundingUp(sides.m, 2 * rebuildThreads), std::min(bandColumns, sides.n - first));
        rebuildBand<<<grid, rebuildThreads, 0, stream_>>>(band, products_.data(), room.m, sumsInBand(sides),
                                                          rowScales, columnScales + first, system_);
        checkLaunch("rebuilding the product");
    }
}

}  // namespace wg::cuda
