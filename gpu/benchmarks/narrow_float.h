#pragma once

#include <cstdint>

#include "gpu/benchmarks/random.h"

namespace wg {

/// A floating-point format for which C++20 has no type. It handles finite numbers of the normal range, and zero.
struct NarrowFloat {
    int exponentBits;
    int fractionBits;

    /// The bits of `whole`, which the format must hold exactly.
    [[nodiscard]] WG_HOST_DEVICE constexpr std::uint32_t encode(std::int32_t whole) const {
        if (whole == 0) {
            return 0;
        }
        const auto magnitude = static_cast<std::uint64_t>(whole < 0 ? -whole : whole);
        int leadingBit = 0;
        while (magnitude >> leadingBit > 1) {
            ++leadingBit;
        }
        const auto fraction = static_cast<std::uint32_t>(magnitude << fractionBits >> leadingBit) & fractionMask();
        const auto exponent = static_cast<std::uint32_t>(leadingBit + bias());
        return (whole < 0 ? signBit() : 0) | exponent << fractionBits | fraction;
    }

    [[nodiscard]] WG_HOST_DEVICE constexpr std::uint32_t signBit() const {
        return 1U << (exponentBits + fractionBits);
    }

private:
    [[nodiscard]] WG_HOST_DEVICE constexpr int bias() const { return (1 << (exponentBits - 1)) - 1; }
    [[nodiscard]] WG_HOST_DEVICE constexpr std::uint32_t fractionMask() const { return (1U << fractionBits) - 1; }
};

inline constexpr NarrowFloat float16Format{5, 10};
inline constexpr NarrowFloat bfloat16Format{8, 7};
inline constexpr NarrowFloat float8Format{4, 3};  ///< E4M3

}  // namespace wg
