#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "gpu/core/device_info.h"
#include "gpu/core/workload.h"

namespace wg {

class ParticleSimulation;

/// An opened device. One thread makes it, uses it and destroys it, after its workloads.
class Device {
public:
    virtual ~Device() = default;

    /// Throws a CaseProblem that says why the case cannot run.
    virtual std::unique_ptr<Workload> prepare(std::string_view benchmark, const Request& request) = 0;

    /// Free at this moment, whoever holds the rest.
    virtual Bytes freeMemory() = 0;

    /// The clock that the cores run at now, where the device can count it.
    virtual std::optional<Hertz> measureClock() { return std::nullopt; }

    /// Null where the device leaves particles to the host. Throws Skipped where they do not fit.
    virtual std::unique_ptr<ParticleSimulation> simulateParticles(std::uint32_t count);
};

/// A way of reaching devices: CUDA, OpenCL or the CPU itself.
class Backend {
public:
    virtual ~Backend() = default;

    /// Throws Unavailable where the driver is missing or too old.
    virtual std::vector<DeviceInfo> devices() = 0;
    virtual std::unique_ptr<Device> open(const DeviceInfo& device) = 0;

    /// Whether any case of the benchmark can run through this back end.
    [[nodiscard]] virtual bool implements(std::string_view benchmark) const = 0;

    /// The variables that change this back end's results silently, as it set them.
    [[nodiscard]] virtual Fields environment() const { return {}; }
};

/// What must be settled before a driver starts.
struct BackendOptions {
    int workQueues = 32;
};

/// A module exports one function of this type and name. The number changes with the interfaces above.
using ModuleEntry = Backend*(const BackendOptions&);
inline constexpr const char* moduleEntryName = "warpgaugeBackendV1";

/// A row in a back end's list of what it can run.
template <class Context>
struct Implementation {
    std::string_view benchmark;
    std::unique_ptr<Workload> (*make)(Context& context, const Request& request);
};

/// Null where the list has no such row.
template <class List>
const typename List::value_type* findImplementation(const List& list, std::string_view benchmark) {
    for (const auto& row : list) {
        if (row.benchmark == benchmark) {
            return &row;
        }
    }
    return nullptr;
}

}  // namespace wg

#ifdef _WIN32
#define WG_MODULE_EXPORT extern "C" __declspec(dllexport)
#else
#define WG_MODULE_EXPORT extern "C" __attribute__((visibility("default")))
#endif
