#include "gpu/core/benchmark_spec.h"

#include <algorithm>

namespace wg {

const Axis* BenchmarkSpec::findAxis(std::string_view key) const {
    const auto found = std::ranges::find(axes, key, &Axis::key);
    return found == axes.end() ? nullptr : &*found;
}

const BenchmarkSpec* findBenchmark(const Catalog& catalog, std::string_view id) {
    const auto found = std::ranges::find(catalog, id, &BenchmarkSpec::id);
    return found == catalog.end() ? nullptr : &*found;
}

}  // namespace wg
