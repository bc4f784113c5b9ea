// NVML with two cards, at 01:00.0 and 02:00.0. The second supports few sensors.
// With WG_OLD_DRIVER it lacks the functions that later drivers added.

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

enum FakeStatus { Success = 0, NotSupported = 3, NotFound = 6, InsufficientSize = 7, VersionMismatch = 18 };

struct FakeCard {
    const char* address;
    unsigned celsius;
    bool complete;
};

constexpr FakeCard fakeCards[] = {{"0000:01:00.0", 64, true}, {"0000:02:00.0", 41, false}};

template <class Number>
int answer(const FakeCard* card, Number* into, Number value) {
    *into = value;
    return card->complete ? Success : NotSupported;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are NVML's.
extern "C" {

int nvmlInit_v2() {
    return std::getenv("WG_TEST_DRIVER_UPDATED") != nullptr ? VersionMismatch : Success;
}
int nvmlShutdown() {
    return Success;
}
const char* nvmlErrorString(int status) {
    return status == VersionMismatch ? "Driver/library version mismatch" : "Unknown Error";
}
int nvmlSystemGetDriverVersion(char* text, unsigned size) {
    std::snprintf(text, size, "555.1");
    return Success;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char* address, const FakeCard** handle) {
    for (const FakeCard& card : fakeCards) {
        if (std::strcmp(card.address, address) == 0) {
            *handle = &card;
            return Success;
        }
    }
    return NotFound;
}

int nvmlDeviceGetTemperature(const FakeCard* card, int /*sensor*/, unsigned* celsius) {
    *celsius = card->celsius;
    return Success;
}
int nvmlDeviceGetTemperatureThreshold(const FakeCard* card, int kind, unsigned* celsius) {
    return answer(card, celsius, kind == 1 ? 95U : 98U);
}
int nvmlDeviceGetClockInfo(const FakeCard* card, int kind, unsigned* megahertz) {
    return answer(card, megahertz, kind == 1 ? 1905U : kind == 2 ? 6800U : 1U);
}
int nvmlDeviceGetPowerUsage(const FakeCard* card, unsigned* milliwatts) {
    return answer(card, milliwatts, 212'000U);
}
int nvmlDeviceGetEnforcedPowerLimit(const FakeCard* card, unsigned* milliwatts) {
    return answer(card, milliwatts, 220'000U);
}
int nvmlDeviceGetPerformanceState(const FakeCard* card, unsigned* state) {
    *state = card->complete ? 2 : 32;
    return Success;
}
int nvmlDeviceGetUtilizationRates(const FakeCard* card, unsigned* percentages) {
    percentages[1] = 10;
    return answer(card, percentages, 25U);
}
int nvmlDeviceGetCurrPcieLinkGeneration(const FakeCard* card, unsigned* generation) {
    return answer(card, generation, 1U);
}
int nvmlDeviceGetCurrPcieLinkWidth(const FakeCard* card, unsigned* lanes) {
    return answer(card, lanes, 4U);
}
int nvmlDeviceGetMaxPcieLinkGeneration(const FakeCard* card, unsigned* generation) {
    return answer(card, generation, 3U);
}
int nvmlDeviceGetMaxPcieLinkWidth(const FakeCard* card, unsigned* lanes) {
    return answer(card, lanes, 16U);
}

#ifdef WG_OLD_DRIVER
int nvmlDeviceGetCurrentClocksThrottleReasons(const FakeCard* card, unsigned long long* reasons) {
    return answer(card, reasons, 0x20ULL);
}
#else
int nvmlDeviceGetCurrentClocksEventReasons(const FakeCard* card, unsigned long long* reasons) {
    return answer(card, reasons, 0x01ULL | 0x04ULL);
}
int nvmlDeviceGetGpuMaxPcieLinkGeneration(const FakeCard* card, unsigned* generation) {
    return answer(card, generation, 4U);
}
int nvmlDeviceGetComputeRunningProcesses_v3(const FakeCard* card, unsigned* count, void* /*list*/) {
    return answer(card, count, 2U) == Success ? InsufficientSize : NotSupported;
}
#endif
}
// NOLINTEND(readability-identifier-naming)
