#include "gpu/cpu/peak_kernels.h"

#include <utility>

// Highway compiles this file once for each instruction set, and picks among them at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gpu/cpu/peak_kernels.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wg::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Covers the latency of all of a core's arithmetic units, and leaves four of its registers for the constants:
/// x86 has 16 before AVX-512, and 64-bit Arm has 32.
constexpr std::size_t chainVectors = HWY_ARCH_ARM_A64 ? 24 : 12;

template <peak::Type Kind, class Vector>
HWY_INLINE Vector stepOf(Vector x, [[maybe_unused]] Vector multiplier, [[maybe_unused]] Vector addend) {
    if constexpr (Kind == peak::Type::Special) {
        return hn::Add(x, hn::ApproximateReciprocalSqrt(x));
    } else if constexpr (Kind == peak::Type::I32) {
        return hn::Add(hn::Mul(x, multiplier), addend);
    } else {
        return hn::MulAdd(x, multiplier, addend);
    }
}

/// The vectors are parameters because Arm's scalable ones cannot stand in an array.
template <peak::Type Kind, class Number, class... Vectors>
HWY_INLINE void advanceChains(peak::Constants given, std::uint32_t rounds, Number* ends, Vectors... x) {
    const hn::ScalableTag<Number> tag;
    const auto multiplier = hn::Set(tag, static_cast<Number>(given.multiplier));
    const auto even = hn::Set(tag, static_cast<Number>(given.even));
    const auto odd = hn::Set(tag, static_cast<Number>(given.odd));
    const auto last = hn::Set(tag, static_cast<Number>(given.last));
    for (std::uint32_t round = 0; round < rounds; ++round) {
        for (unsigned pair = 1; pair < peak::stepsPerRound / 2; ++pair) {
            ((x = stepOf<Kind>(x, multiplier, even)), ...);
            ((x = stepOf<Kind>(x, multiplier, odd)), ...);
        }
        ((x = stepOf<Kind>(x, multiplier, even)), ...);
        ((x = stepOf<Kind>(x, multiplier, last)), ...);
    }
    ((hn::StoreU(x, tag, ends), ends += hn::Lanes(tag)), ...);
}

template <peak::Type Kind, class Number, std::size_t... Index>
HWY_NOINLINE void runChains(const void* starts, void* ends, std::uint32_t rounds,
                            std::index_sequence<Index...> /*vectors*/) {
    const hn::ScalableTag<Number> tag;
    const peak::Constants given = peak::constants(Kind);
    advanceChains<Kind>(given, rounds, static_cast<Number*>(ends),
                        hn::LoadU(tag, static_cast<const Number*>(starts) + Index * hn::Lanes(tag))...);
}

void chainGroup(peak::Type type, const void* starts, void* ends, std::uint32_t rounds) {
    using peak::Type;
    constexpr auto vectors = std::make_index_sequence<chainVectors>();
    switch (type) {
        case Type::F64: return runChains<Type::F64, double>(starts, ends, rounds, vectors);
        case Type::I32: return runChains<Type::I32, std::uint32_t>(starts, ends, rounds, vectors);
        case Type::Special: return runChains<Type::Special, float>(starts, ends, rounds, vectors);
        default: return runChains<Type::F32, float>(starts, ends, rounds, vectors);
    }
}

std::size_t chainsInGroup(Bytes elementSize) {
    return chainVectors * (elementSize == Bytes(sizeof(double)) ? hn::Lanes(hn::ScalableTag<double>())
                                                                : hn::Lanes(hn::ScalableTag<float>()));
}

}  // namespace wg::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wg::cpu {

HWY_EXPORT(chainGroup);
HWY_EXPORT(chainsInGroup);

std::uint64_t chainsPerGroup(peak::Type type) {
    return HWY_DYNAMIC_DISPATCH(chainsInGroup)(peak::elementSize(type));
}

void runChainGroup(peak::Type type, const void* starts, void* ends, std::uint32_t rounds) {
    HWY_DYNAMIC_DISPATCH(chainGroup)(type, starts, ends, rounds);
}

}  // namespace wg::cpu
#endif
