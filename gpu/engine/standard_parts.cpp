#include "gpu/engine/standard_parts.h"

#include "gpu/benchmarks/catalog.h"
#include "gpu/cpu/backend.h"
#include "gpu/platform/shared_library.h"
#include "gpu/sensors/nvml.h"

namespace wg {
namespace {

BackendSource moduleSource(std::string name, std::filesystem::path file, std::string whenAbsent,
                           BackendOptions options) {
    file += WG_MODULE_SUFFIX;
    return {std::move(name), [file = std::move(file), whenAbsent = std::move(whenAbsent), options] {
                if (!std::filesystem::exists(file)) {
                    throw Unavailable(whenAbsent);
                }
                return std::unique_ptr<Backend>(SharedLibrary(file).require<ModuleEntry>(moduleEntryName)(options));
            }};
}

}  // namespace

EngineParts standardParts(const std::filesystem::path& moduleFolder, const BackendOptions& options) {
    return {
        .catalog = standardCatalog(),
        .backends = {moduleSource("CUDA", moduleFolder / "warpgauge-cuda",
                                  "This build has no CUDA. Install the CUDA toolkit, 12 or 13, and build again.",
                                  options),
                     {"CPU", cpu::makeBackend}},
        .loadSensors = [] { return loadNvml(); }};
}

}  // namespace wg
