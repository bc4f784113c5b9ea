#include "gpu/cpu/memory_kernels.h"

#include <array>
#include <atomic>
#include <numeric>

// Highway compiles this file once for each instruction set, and picks among them at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gpu/cpu/memory_kernels.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wg::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Four of these vectors divide memory::elementMultiple.
using WordLanes = hn::CappedTag<std::uint32_t, 16>;
using FloatLanes = hn::CappedTag<float, 16>;

/// All four quarters at once: a core fetches more from four places than from one.
std::uint32_t sumWords(const std::uint32_t* words, std::uint64_t begin, std::uint64_t end) {
    const WordLanes tag;
    const std::uint64_t quarter = (end - begin) / 4;
    auto even = hn::Zero(tag);
    auto odd = hn::Zero(tag);
    for (std::uint64_t i = begin; i < begin + quarter; i += hn::Lanes(tag)) {
        even = hn::Add(even, hn::Add(hn::Load(tag, words + i), hn::Load(tag, words + i + quarter)));
        odd = hn::Add(odd, hn::Add(hn::Load(tag, words + i + 2 * quarter), hn::Load(tag, words + i + 3 * quarter)));
    }
    // The sum must wrap, and with AVX-512 GCC makes SumOfLanes of signed additions.
    std::array<std::uint32_t, hn::MaxLanes(WordLanes())> sums{};
    hn::StoreU(hn::Add(even, odd), tag, sums.data());
    return std::accumulate(sums.begin(), sums.end(), std::uint32_t{0});
}

template <bool Streaming, class Tag>
HWY_INLINE void storeVector(hn::Vec<Tag> vector, Tag tag, hn::TFromD<Tag>* to) {
    if constexpr (Streaming) {
        hn::Stream(vector, tag, to);
    } else {
        hn::Store(vector, tag, to);
    }
}

template <bool Streaming>
void writeWords(std::uint32_t* a, std::uint64_t begin, std::uint64_t end) {
    const WordLanes tag;
    const std::size_t lanes = hn::Lanes(tag);
    const auto step = hn::Set(tag, static_cast<std::uint32_t>(lanes) * memory::writtenStep);
    auto words =
        hn::Add(hn::Set(tag, memory::written(begin)), hn::Mul(hn::Iota(tag, 0), hn::Set(tag, memory::writtenStep)));
    for (std::uint64_t i = begin; i < end; i += lanes) {
        storeVector<Streaming>(words, tag, a + i);
        words = hn::Add(words, step);
    }
}

template <bool Streaming>
void copyWords(std::uint32_t* a, const std::uint32_t* b, std::uint64_t begin, std::uint64_t end) {
    const WordLanes tag;
    for (std::uint64_t i = begin; i < end; i += hn::Lanes(tag)) {
        storeVector<Streaming>(hn::Load(tag, b + i), tag, a + i);
    }
}

template <bool Streaming>
void triad(float* a, const float* b, const float* c, std::uint64_t begin, std::uint64_t end) {
    const FloatLanes tag;
    const auto factor = hn::Set(tag, memory::triadFactor);
    for (std::uint64_t i = begin; i < end; i += hn::Lanes(tag)) {
        storeVector<Streaming>(hn::MulAdd(factor, hn::Load(tag, c + i), hn::Load(tag, b + i)), tag, a + i);
    }
}

template <bool Streaming>
std::uint32_t onePass(const MemoryStretch& stretch) {
    auto* a = static_cast<std::uint32_t*>(stretch.a);
    const auto* b = static_cast<const std::uint32_t*>(stretch.b);
    switch (stretch.operation) {
        case memory::Operation::Read: return sumWords(b, stretch.begin, stretch.end);
        case memory::Operation::Write: writeWords<Streaming>(a, stretch.begin, stretch.end); break;
        case memory::Operation::Copy: copyWords<Streaming>(a, b, stretch.begin, stretch.end); break;
        case memory::Operation::Triad:
            triad<Streaming>(static_cast<float*>(stretch.a), static_cast<const float*>(stretch.b),
                             static_cast<const float*>(stretch.c), stretch.begin, stretch.end);
            break;
    }
    return 0;
}

std::uint32_t memoryPasses(const MemoryStretch& stretch, std::uint64_t passes) {
    std::uint32_t sum = 0;
    for (std::uint64_t pass = 0; pass < passes; ++pass) {
        sum += stretch.streaming ? onePass<true>(stretch) : onePass<false>(stretch);
        // Keeps the compiler from seeing that every pass does the same, and doing one.
        std::atomic_signal_fence(std::memory_order_seq_cst);
    }
    hwy::FlushStream();
    return sum;
}

}  // namespace wg::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wg::cpu {

HWY_EXPORT(memoryPasses);

std::uint32_t runMemoryKernel(const MemoryStretch& stretch, std::uint64_t passes) {
    return HWY_DYNAMIC_DISPATCH(memoryPasses)(stretch, passes);
}

}  // namespace wg::cpu
#endif
