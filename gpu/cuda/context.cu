#include "gpu/core/peaks.h"
#include "gpu/core/workload.h"
#include "gpu/cuda/context.h"
#include "gpu/cuda/device_timer.cuh"

namespace wg::cuda {
namespace {

/// Gives up in time: the host blocks once its queue is full, and could then never open the gate.
__global__ void waitAtGate(const volatile std::uint32_t* open) {
    constexpr std::uint64_t patience = 5'000'000;
    const std::uint64_t deadline = nanoseconds() + patience;
    while (*open == 0 && nanoseconds() < deadline) {
    }
}

__global__ void countCycles(double* hertz) {
    constexpr std::uint64_t duration = 250'000;
    // Both ends wait for the timer to step, so that its coarseness cancels.
    const std::uint64_t start = spinUntil(nanoseconds() + 1);
    const long long startCycle = clock64();
    const std::uint64_t end = spinUntil(start + duration);
    const long long cycles = clock64() - startCycle;
    // Much longer means that another program had the card in between, and the count may be another SM's.
    *hertz = end - start < 2 * duration ? 1e9 * static_cast<double>(cycles) / static_cast<double>(end - start) : 0;
}

}  // namespace

void Context::closeGate() {
    *static_cast<volatile std::uint32_t*>(gate_.data()) = 0;
    waitAtGate<<<1, 1, 0, stream_>>>(gate_.data());
    checkLaunch("holding the stream");
}

void Context::openGate() {
    *static_cast<volatile std::uint32_t*>(gate_.data()) = 1;
}

std::optional<Hertz> Context::measureClock() {
    countCycles<<<1, 1, 0, stream_>>>(clock_.data());
    checkLaunch("measuring the clock");
    const double hertz = readAll<double>(clock_).front();
    return hertz > 0 ? std::optional(Hertz(hertz)) : std::nullopt;
}

Bytes bytesPerLaunch(const DeviceInfo& device) {
    constexpr double slowestCard = 8e9;
    return Bytes(static_cast<std::uint64_t>(memoryPeak(device).value_or(slowestCard) * launchBudget.count()));
}

}  // namespace wg::cuda
