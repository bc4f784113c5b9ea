#pragma once

#include <cstdint>

#ifdef __CUDACC__
#define WG_HOST_DEVICE __host__ __device__
#else
#define WG_HOST_DEVICE
#endif

// Inputs are functions of their index. A device fills its own memory, and the host checks it without a copy.
namespace wg {

/// Names a sequence of inputs. Different arrays of one case use different seeds.
enum class Seed : std::uint32_t { First = 0x3c6ef372, Second = 0xa54ff53a, Third = 0x510e527f };

/// Uniform, and different for every index below 2^32.
WG_HOST_DEVICE constexpr std::uint32_t randomWord(Seed seed, std::uint64_t index) {
    auto word = static_cast<std::uint32_t>(index) + static_cast<std::uint32_t>(index >> 32U) * 0x9e3779b9U +
                static_cast<std::uint32_t>(seed);
    word = (word ^ (word >> 16U)) * 0x7feb352dU;
    word = (word ^ (word >> 15U)) * 0x846ca68bU;
    return word ^ (word >> 16U);
}

/// Every bit of the result depends on every bit of `bits`.
WG_HOST_DEVICE constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

WG_HOST_DEVICE constexpr std::uint64_t randomBits(Seed seed, std::uint64_t index) {
    return scramble(index * 0x9e3779b97f4a7c15ULL + static_cast<std::uint64_t>(seed));
}

/// randomWord as a generator, for fillBuffer, expectElements and their device-side twins.
struct RandomWords {
    Seed seed = Seed::First;

    WG_HOST_DEVICE constexpr std::uint32_t operator()(std::uint64_t index) const { return randomWord(seed, index); }
};

}  // namespace wg
