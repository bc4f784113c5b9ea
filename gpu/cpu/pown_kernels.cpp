#include "gpu/cpu/pown_kernels.h"

#include "gpu/benchmarks/whole_power.h"

// Highway compiles this file once for each instruction set, and picks among them at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gpu/cpu/pown_kernels.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wg::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Tag>
HWY_INLINE hn::Vec<Tag> loadAsReals(Tag tag, const std::int32_t* wholes) {
    const auto loaded = hn::LoadU(hn::Rebind<std::int32_t, Tag>(), wholes);
    if constexpr (sizeof(hn::TFromD<Tag>) == sizeof(float)) {
        return hn::ConvertTo(tag, loaded);
    } else {
        return hn::PromoteTo(tag, loaded);
    }
}

template <class Real>
HWY_INLINE void wholePowers(Real* powers, const Real* bases, const std::int32_t* exponents, std::size_t count) {
    // Lanes decide by masks, but the loop must branch. So that the branch is foreseen, it looks only every few
    // bits.
    constexpr int bitsBetweenLooks = 4;
    const hn::ScalableTag<Real> tag;
    const auto zero = hn::Zero(tag);
    const auto one = hn::Set(tag, Real{1});
    std::size_t i = 0;
    for (; i + hn::Lanes(tag) <= count; i += hn::Lanes(tag)) {
        const auto exponent = loadAsReals(tag, exponents + i);
        auto base = hn::LoadU(tag, bases + i);
        auto product = one;
        for (auto rest = hn::Abs(exponent); !hn::AllTrue(tag, hn::Eq(rest, zero));) {
            for (int bit = 0; bit < bitsBetweenLooks; ++bit) {
                const auto half = hn::Mul(rest, hn::Set(tag, Real{0.5}));
                rest = hn::Floor(half);
                product = hn::IfThenElse(hn::Eq(half, rest), product, hn::Mul(product, base));
                base = hn::Mul(base, base);
            }
        }
        hn::StoreU(hn::IfThenElse(hn::Lt(exponent, zero), hn::Div(one, product), product), tag, powers + i);
    }
    for (; i < count; ++i) {
        powers[i] = wholePower(bases[i], exponents[i]);
    }
}

void wholePowersFp32(float* powers, const float* bases, const std::int32_t* exponents, std::size_t count) {
    wholePowers(powers, bases, exponents, count);
}

void wholePowersFp64(double* powers, const double* bases, const std::int32_t* exponents, std::size_t count) {
    wholePowers(powers, bases, exponents, count);
}

}  // namespace wg::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wg::cpu {

HWY_EXPORT(wholePowersFp32);
HWY_EXPORT(wholePowersFp64);

void raiseToWholePowers(float* powers, const float* bases, const std::int32_t* exponents, std::size_t count) {
    HWY_DYNAMIC_DISPATCH(wholePowersFp32)(powers, bases, exponents, count);
}

void raiseToWholePowers(double* powers, const double* bases, const std::int32_t* exponents, std::size_t count) {
    HWY_DYNAMIC_DISPATCH(wholePowersFp64)(powers, bases, exponents, count);
}

}  // namespace wg::cpu
#endif
