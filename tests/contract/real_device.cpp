#include "tests/contract/real_device.h"

#include "gpu/platform/system.h"

namespace wg::test {

const AvailableDevice* firstDeviceOf(std::string_view backend) {
    for (const AvailableDevice& device : realEngine().inventory().devices) {
        if (device.info.backend == backend) {
            return &device;
        }
    }
    return nullptr;
}

Result measureOn(Device& device, const DeviceInfo& info, std::string_view benchmark, const Case& parameters,
                 const RunnerOptions& options) {
    RunnerOptions complete = options;
    complete.freeHostMemory = freeHostMemory;
    const Plan plan = planCases(realEngine().catalog(), Preset::Tiny, {{std::string(benchmark), parameters}});
    return Runner(device, info, complete).measure(plan.at(0));
}

Result measureOn(const AvailableDevice& device, std::string_view benchmark, const Case& parameters,
                 const RunnerOptions& options) {
    return measureOn(*realEngine().open(device.info.id), device.info, benchmark, parameters, options);
}

void OnEachBackend::SetUp() {
    device = firstDeviceOf(GetParam());
    if (device == nullptr) {
        GTEST_SKIP() << "this computer has no " << GetParam() << " device";
    }
}

}  // namespace wg::test
