#include "gpu/core/architecture.h"

#include <algorithm>

namespace wg {

std::span<const Architecture> knownArchitectures() {
    constexpr std::nullopt_t none = std::nullopt;
    // From the throughput tables of NVIDIA's programming guides and white papers.
    // clang-format off
    static constexpr auto table = std::to_array<Architecture>({
        //                       FP32  FP64  GeForce tensor FP16  INT32 FP16 tensor
        {{1, 0},  "Tesla",        8,   none, none,   none,  none, none, none},
        {{1, 1},  "Tesla",        8,   none, none,   none,  none, none, none},
        {{1, 2},  "Tesla",        8,   none, none,   none,  none, none, none},
        {{1, 3},  "Tesla",        8,   1,    none,   none,  none, none, none},
        {{2, 0},  "Fermi",        32,  16,   4,      none,  none, 16,   none},
        {{2, 1},  "Fermi",        48,  4,    none,   none,  none, none, none},
        {{3, 0},  "Kepler",       192, 8,    none,   none,  none, 32,   none},
        {{3, 2},  "Kepler",       192, 8,    none,   none,  none, 32,   none},
        {{3, 5},  "Kepler",       192, 64,   8,      none,  none, 32,   none},
        {{3, 7},  "Kepler",       192, 64,   8,      none,  none, 32,   none},
        {{5, 0},  "Maxwell",      128, 4,    none,   none,  none, none, none},
        {{5, 2},  "Maxwell",      128, 4,    none,   none,  none, none, none},
        {{5, 3},  "Maxwell",      128, 4,    none,   none,  256,  none, none},
        {{6, 0},  "Pascal",       64,  32,   none,   none,  128,  none, none},
        {{6, 1},  "Pascal",       128, 4,    none,   none,  2,    none, none},
        {{6, 2},  "Pascal",       128, 4,    none,   none,  256,  none, none},
        {{7, 0},  "Volta",        64,  32,   none,   none,  128,  64,   1024},
        {{7, 5},  "Turing",       64,  2,    none,   none,  128,  64,   1024},
        {{8, 0},  "Ampere",       64,  32,   none,   64,    256,  64,   2048},
        {{8, 6},  "Ampere",       128, 2,    none,   none,  128,  64,   1024},
        {{8, 7},  "Ampere",       128, 2,    none,   none,  none, none, none},
        {{8, 9},  "Ada Lovelace", 128, 2,    none,   none,  128,  64,   1024},
        {{9, 0},  "Hopper",       128, 64,   none,   128,   256,  64,   4096},
        {{10, 0}, "Blackwell",    128, 64,   none,   none,  none, 64,   8192},
        {{10, 3}, "Blackwell",    128, 2,    none,   none,  128,  64,   none},
        {{11, 0}, "Blackwell",    128, 2,    none,   none,  none, none, none},
        {{12, 0}, "Blackwell",    128, 2,    none,   none,  128,  64,   1024},
        {{12, 1}, "Blackwell",    128, 2,    none,   none,  128,  64,   1024},
    });
    // clang-format on
    return table;
}

const Architecture* findArchitecture(const DeviceInfo& device) {
    if (!device.capability) {
        return nullptr;
    }
    const auto table = knownArchitectures();
    const auto found = std::ranges::find(table, *device.capability, &Architecture::capability);
    return found == table.end() ? nullptr : &*found;
}

std::optional<int> countCores(const DeviceInfo& device) {
    const Architecture* architecture = findArchitecture(device);
    if (architecture == nullptr || !device.multiprocessors) {
        return std::nullopt;
    }
    return architecture->fp32 * *device.multiprocessors;
}

}  // namespace wg
