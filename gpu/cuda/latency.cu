#include "gpu/benchmarks/latency.h"
#include "gpu/core/stopwatch.h"
#include "gpu/cuda/workloads.h"

namespace wg::cuda {
namespace {

__global__ void chaseKernel(const std::uint32_t* words, std::uint32_t word, std::uint32_t steps,
                            std::uint32_t* end) {
#pragma unroll 16
    for (std::uint32_t step = 0; step < steps; ++step) {
        word = __ldca(words + word);
    }
    *end = word;
}

__global__ void countLaunch(std::uint32_t* counter) {
    ++*counter;
}

class ChaseWorkload final : public Workload {
public:
    ChaseWorkload(Context& context, const Request& request)
        : context_(context), chain_(request.parameters.bytes("bytes"), request.stop), array_(chain_.words()) {
        chain_.writeTo(array_, request.stop);
        // Short launches: nothing is known yet of how slow a load is.
        constexpr std::uint64_t stepsPerLaunch = 1U << 14U;
        for (std::uint64_t done = 0; done < chain_.warmingSteps(request.device); done += stepsPerLaunch) {
            throwIfStopped(request.stop);
            enqueueWalk(stepsPerLaunch);
            context_.stream().wait();
        }
    }

    /// One launch, because L1 starts each launch empty. The runner keeps its length near a batch's.
    Seconds run(std::uint64_t repetitions) override {
        return context_.timeQueued([&] { enqueueWalk(repetitions); });
    }

    std::vector<Buffer*> outputs() override { return {&end_}; }
    void verify() override { chain_.verify(end_); }

private:
    void enqueueWalk(std::uint64_t steps) {
        chaseKernel<<<1, 1, 0, context_.stream()>>>(array_.data(), chain_.beginWalk(steps),
                                                    static_cast<std::uint32_t>(steps), end_.data());
        checkLaunch("launching the pointer chase");
    }

    Context& context_;
    latency::Chain chain_;
    DeviceBuffer<std::uint32_t> array_;
    DeviceBuffer<std::uint32_t> end_{1};
};

class LaunchWorkload final : public Workload {
public:
    explicit LaunchWorkload(Context& context) : stream_(context.stream()) {}

    Seconds run(std::uint64_t repetitions) override {
        launches_ = repetitions;
        counter_.clear(stream_);
        stream_.wait();
        return timeOnHost([this] {
            for (std::uint64_t i = 0; i < launches_; ++i) {
                countLaunch<<<1, 1, 0, stream_>>>(counter_.data());
                checkLaunch("launching the counting kernel");
                stream_.wait();
            }
        });
    }

    std::vector<Buffer*> outputs() override { return {&counter_}; }
    void verify() override { latency::verifyLaunches(counter_, launches_); }

private:
    const Stream& stream_;
    DeviceBuffer<std::uint32_t> counter_{1};
    std::uint64_t launches_ = 0;
};

}  // namespace

std::unique_ptr<Workload> makeLatency(Context& context, const Request& request) {
    if (latency::kindOf(request.parameters) == latency::Kind::Launch) {
        return std::make_unique<LaunchWorkload>(context);
    }
    request.require(latency::Chain::memoryFor(request.parameters.bytes("bytes")));
    return std::make_unique<ChaseWorkload>(context, request);
}

}  // namespace wg::cuda
