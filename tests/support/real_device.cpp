#include "tests/support/real_device.h"

#include "gpu/platform/system.h"

namespace wg::test {
namespace {

/// Closes them after the last test, while their drivers still run.
struct OpenedDevices : testing::Environment {
    void TearDown() override { byId.clear(); }

    std::map<std::string, std::unique_ptr<Device>> byId;
};

auto& openedDevices = static_cast<OpenedDevices&>(*testing::AddGlobalTestEnvironment(new OpenedDevices));

}  // namespace

const AvailableDevice* firstDeviceOf(std::string_view backend) {
    for (const AvailableDevice& device : realEngine().inventory().devices) {
        if (device.info.backend == backend) {
            return &device;
        }
    }
    return nullptr;
}

Device& opened(const AvailableDevice& device) {
    std::unique_ptr<Device>& kept = openedDevices.byId[device.info.id];
    if (!kept) {
        kept = realEngine().open(device.info.id);
    }
    return *kept;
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
    return measureOn(opened(device), device.info, benchmark, parameters, options);
}

void OnEachBackend::SetUp() {
    device = firstDeviceOf(GetParam());
    if (device == nullptr) {
        GTEST_SKIP() << "this computer has no " << GetParam() << " device";
    }
}

}  // namespace wg::test
