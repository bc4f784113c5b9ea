#include "gpu/benchmarks/memory.h"
#include "gpu/cuda/fill.cuh"
#include "gpu/cuda/workloads.h"

namespace wg::cuda {
namespace {

using memory::Operation;

constexpr unsigned wordsPerVector = 4;
constexpr unsigned partialSums = 1024;

/// The part of the arrays that one launch covers, in 16-byte vectors. Each row of the grid is one pass over it.
struct Slice {
    uint4* a;
    const uint4* b;
    const uint4* c;
    std::uint64_t begin;
    std::uint64_t end;
};

/// Short-lived blocks that take memory in order keep DRAM's pages open better than a grid-stride loop does.
template <unsigned Threads, unsigned VectorsPerThread>
struct Shape {
    static constexpr unsigned threads = Threads;
    static constexpr unsigned vectorsPerBlock = Threads * VectorsPerThread;

    __device__ static std::uint64_t index(const Slice& slice, unsigned step) {
        return slice.begin + std::uint64_t{blockIdx.x} * vectorsPerBlock + step * Threads + threadIdx.x;
    }
};

using ReadShape = Shape<512, 4>;
using WriteShape = Shape<256, 2>;
using CopyShape = Shape<256, 1>;
using TriadShape = Shape<256, 1>;

// Loads go through L2 only (ldcg), so that a small array measures one cache and not a mix of two.

__global__ void __launch_bounds__(ReadShape::threads) readKernel(Slice slice) {
    unsigned sum = 0;
#pragma unroll
    for (unsigned step = 0; step < ReadShape::vectorsPerBlock / ReadShape::threads; ++step) {
        const std::uint64_t i = ReadShape::index(slice, step);
        const uint4 words = i < slice.end ? __ldcg(slice.b + i) : uint4{};
        sum += words.x + words.y + words.z + words.w;
    }
    constexpr unsigned warp = 32;
    __shared__ unsigned warpSums[ReadShape::threads / warp];
    for (unsigned distance = warp / 2; distance > 0; distance /= 2) {
        sum += __shfl_down_sync(~0U, sum, distance);
    }
    if (threadIdx.x % warp == 0) {
        warpSums[threadIdx.x / warp] = sum;
    }
    __syncthreads();
    if (threadIdx.x == 0) {
        for (unsigned other = 1; other < ReadShape::threads / warp; ++other) {
            sum += warpSums[other];
        }
        atomicAdd(&slice.a->x + (blockIdx.x + blockIdx.y * gridDim.x) % partialSums, sum);
    }
}

__global__ void __launch_bounds__(WriteShape::threads) writeKernel(Slice slice) {
#pragma unroll
    for (unsigned step = 0; step < WriteShape::vectorsPerBlock / WriteShape::threads; ++step) {
        const std::uint64_t i = WriteShape::index(slice, step);
        const std::uint64_t word = i * wordsPerVector;
        if (i < slice.end) {
            slice.a[i] = {memory::written(word), memory::written(word + 1), memory::written(word + 2),
                          memory::written(word + 3)};
        }
    }
}

__global__ void __launch_bounds__(CopyShape::threads) copyKernel(Slice slice) {
    const std::uint64_t i = CopyShape::index(slice, 0);
    if (i < slice.end) {
        slice.a[i] = __ldcg(slice.b + i);
    }
}

__device__ unsigned triadOf(unsigned b, unsigned c) {
    return __float_as_uint(__uint_as_float(b) + memory::triadFactor * __uint_as_float(c));
}

__global__ void __launch_bounds__(TriadShape::threads) triadKernel(Slice slice) {
    const std::uint64_t i = TriadShape::index(slice, 0);
    if (i < slice.end) {
        const uint4 b = __ldcg(slice.b + i);
        const uint4 c = __ldcg(slice.c + i);
        slice.a[i] = {triadOf(b.x, c.x), triadOf(b.y, c.y), triadOf(b.z, c.z), triadOf(b.w, c.w)};
    }
}

struct TriadBits {
    memory::TriadInput input;

    __device__ std::uint32_t operator()(std::uint64_t index) const { return __float_as_uint(input(index)); }
};

class MemoryWorkload final : public Workload {
public:
    MemoryWorkload(Context& context, const memory::Parameters& parameters, const Request& request)
        : context_(context),
          parameters_(parameters),
          stop_(request.stop),
          perLaunch_(bytesPerLaunch(request.device)),
          lengths_(memory::lengths(parameters, partialSums)),
          a_(lengths_.a),
          b_(lengths_.b),
          c_(lengths_.c) {
        if (parameters.operation == Operation::Triad) {
            fillOnDevice(b_, context.stream(), TriadBits{memory::triadB});
            fillOnDevice(c_, context.stream(), TriadBits{memory::triadC});
        } else {
            fillOnDevice(b_, context.stream(), memory::words);
        }
    }

    Seconds run(std::uint64_t repetitions) override {
        passes_ = repetitions;
        if (parameters_.operation == Operation::Read) {
            a_.clear(context_.stream());
        }
        return context_.timeQueued([this] { enqueuePasses(); });
    }

    std::vector<Buffer*> outputs() override { return {&a_}; }
    void verify() override { memory::verify(parameters_, a_, passes_, stop_); }

private:
    void enqueuePasses() {
        memory::inLaunches(parameters_, passes_, bytesOf<uint4>(1), perLaunch_, [this](const memory::Launch& each) {
            enqueue({asVectors(a_), asVectors(b_), asVectors(c_), each.begin, each.end},
                    static_cast<unsigned>(each.passes));
        });
    }

    void enqueue(const Slice& slice, unsigned passes) {
        const auto launch = [&](auto shape, void (*kernel)(Slice)) {
            const dim3 grid(blocksFor(slice.end - slice.begin, shape.vectorsPerBlock), passes);
            kernel<<<grid, shape.threads, 0, context_.stream()>>>(slice);
            checkLaunch("launching the memory kernel");
        };
        switch (parameters_.operation) {
            case Operation::Read: return launch(ReadShape{}, readKernel);
            case Operation::Write: return launch(WriteShape{}, writeKernel);
            case Operation::Copy: return launch(CopyShape{}, copyKernel);
            case Operation::Triad: return launch(TriadShape{}, triadKernel);
        }
    }

    static uint4* asVectors(const DeviceBuffer<std::uint32_t>& buffer) {
        return reinterpret_cast<uint4*>(buffer.data());
    }

    Context& context_;
    memory::Parameters parameters_;
    std::stop_token stop_;
    Bytes perLaunch_;
    memory::Lengths lengths_;
    DeviceBuffer<std::uint32_t> a_;
    DeviceBuffer<std::uint32_t> b_;
    DeviceBuffer<std::uint32_t> c_;
    std::uint64_t passes_ = 0;
};

}  // namespace

std::unique_ptr<Workload> makeMemory(Context& context, const Request& request) {
    const memory::Parameters parameters(request.parameters);
    request.require({.device = parameters.footprint()});
    return std::make_unique<MemoryWorkload>(context, parameters, request);
}

}  // namespace wg::cuda
