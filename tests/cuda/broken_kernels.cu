#include "gpu/benchmarks/random.h"
#include "gpu/cuda/fill.cuh"
#include "tests/cuda/broken_kernels.h"

namespace wg::test {
namespace {

__global__ void doNothing() {}

}  // namespace

void launchFiller(Filler filler, std::uint32_t* words, std::uint64_t count, cudaStream_t stream) {
    constexpr unsigned threads = 256;
    // Far past any allocation, so that the store faults and lands in no other array.
    constexpr std::uint64_t beyond = std::uint64_t{1} << 40U;
    const std::uint64_t first = filler == Filler::GoesOutOfBounds ? beyond : 0;
    if (filler == Filler::DoesNothing) {
        doNothing<<<1, 1, 0, stream>>>();
    } else {
        cuda::fillKernel<<<cuda::blocksFor(count, threads), threads, 0, stream>>>(words, first, first + count,
                                                                                  RandomWords{});
    }
    cuda::checkLaunch("launching the test's kernel");
}

}  // namespace wg::test
