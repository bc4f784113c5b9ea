#include "gpu/core/statistics.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace wg {

double quantile(std::span<const double> samples, double share) {
    std::vector<double> sorted(samples.begin(), samples.end());
    std::ranges::sort(sorted);
    const double rank = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(rank);
    const std::size_t above = std::min(below + 1, sorted.size() - 1);
    return std::lerp(sorted.at(below), sorted.at(above), rank - static_cast<double>(below));
}

double median(std::span<const double> samples) {
    return quantile(samples, 0.5);
}

double relativeSpread(std::span<const double> samples) {
    const double range = quantile(samples, 0.75) - quantile(samples, 0.25);
    return range == 0 ? 0 : range / 2 / std::abs(median(samples));
}

}  // namespace wg
