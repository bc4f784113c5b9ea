#pragma once

#include <functional>
#include <map>
#include <memory>
#include <utility>

#include "gpu/benchmarks/blas.h"

namespace wg::blas {

/// Finds roughly how fast a device without a known peak multiplies matrices, by trying ever larger ones.
class GemmProbe {
public:
    using MakeWorkload = std::function<std::unique_ptr<Workload>(const Parameters&)>;

    /// For Capacity::gemmRate; empty where the case needs none. It measures once for each provider and precision,
    /// so that all transposes get the same sides.
    std::optional<double> rateFor(const Request& request, const MakeWorkload& make);

private:
    std::map<std::pair<Provider, Precision>, double> rates_;
};

}  // namespace wg::blas
