#include "gpu/benchmarks/memory.h"

#include "gpu/core/host_buffer.h"
#include "gpu/core/peaks.h"
#include "gpu/cpu/memory_kernels.h"
#include "gpu/cpu/pieces.h"
#include "gpu/cpu/workloads.h"

namespace wg::cpu {
namespace {

class MemoryWorkload final : public Workload {
public:
    MemoryWorkload(int threads, const memory::Parameters& parameters, const Request& request)
        : threads_(threads),
          parameters_(parameters),
          stop_(request.stop),
          streaming_(parameters.footprint() > lastLevelCache(request.device).value_or(Bytes{})),
          lengths_(memory::lengths(parameters, static_cast<std::uint64_t>(threads))),
          a_(lengths_.a),
          b_(lengths_.b),
          c_(lengths_.c) {
        memory::fillInputs(parameters_, b_, c_, stop_);
    }

    Seconds run(std::uint64_t repetitions) override {
        passes_ = repetitions;
        return timePieces(threads_, static_cast<std::uint64_t>(threads_), [this](std::uint64_t piece) {
            runShare(shareOf(static_cast<int>(piece), threads_, parameters_.elements, memory::elementMultiple));
        });
    }

    std::vector<Buffer*> outputs() override { return {&a_}; }
    void verify() override { memory::verify(parameters_, a_, passes_, stop_); }

private:
    void runShare(Share share) {
        // Longer than any core's cache, and short enough for Stop to be heard.
        constexpr std::uint64_t longestStretch = 1U << 24U;
        const bool oneStretch = share.end - share.begin <= longestStretch;
        std::uint32_t sum = 0;
        for (std::uint64_t round = 0; round < (oneStretch ? 1 : passes_); ++round) {
            for (std::uint64_t begin = share.begin; begin < share.end && !stop_.stop_requested();
                 begin += longestStretch) {
                sum += runMemoryKernel({parameters_.operation, a_.data(), b_.data(), c_.data(), begin,
                                        std::min(begin + longestStretch, share.end), streaming_},
                                       oneStretch ? passes_ : 1);
            }
        }
        if (parameters_.operation == memory::Operation::Read) {
            a_.data()[share.member] = sum;
        }
    }

    int threads_;
    memory::Parameters parameters_;
    std::stop_token stop_;
    bool streaming_;
    memory::Lengths lengths_;
    HostBuffer<std::uint32_t> a_;
    HostBuffer<std::uint32_t> b_;
    HostBuffer<std::uint32_t> c_;
    std::uint64_t passes_ = 0;
};

}  // namespace

std::unique_ptr<Workload> makeMemory(Context& context, const Request& request) {
    const memory::Parameters parameters(request.parameters);
    request.require({.device = parameters.footprint()});
    return std::make_unique<MemoryWorkload>(context.threads, parameters, request);
}

}  // namespace wg::cpu
