#pragma once

#include "gpu/benchmarks/random.h"

namespace wg {

/// pown for libraries that have none, by squaring and multiplying.
template <class Real>
WG_HOST_DEVICE constexpr Real wholePower(Real base, std::int32_t exponent) {
    const auto asUnsigned = static_cast<std::uint32_t>(exponent);
    Real product = 1;
    for (std::uint32_t bits = exponent < 0 ? 0 - asUnsigned : asUnsigned; bits != 0; bits /= 2, base *= base) {
        product = bits % 2 == 0 ? product : product * base;
    }
    return exponent < 0 ? 1 / product : product;
}

}  // namespace wg
