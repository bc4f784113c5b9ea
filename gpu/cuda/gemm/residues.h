#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "gpu/benchmarks/random.h"

// The arithmetic of Ozaki scheme II: whole numbers to their residues, and back by the Chinese remainder theorem.
// It uses integers throughout, because the cards that gain most from it have hardly any FP64.
namespace wg::cuda {

/// Pairwise coprime, and as large as a signed byte's residues allow.
inline constexpr std::array<std::uint32_t, 16> allModuli{256, 255, 253, 251, 247, 241, 239, 233,
                                                         229, 227, 223, 217, 211, 199, 197, 193};
inline constexpr int mostModuli = static_cast<int>(allModuli.size());

/// The longest sum of products of residues that stays within 2^30.
inline constexpr int deepestResidueProduct = 1 << 16;

/// Each of the four bytes of `a` times that of `b`, added to `sum`.
WG_HOST_DEVICE inline std::uint32_t addByteProducts(std::uint32_t a, std::uint32_t b, std::uint32_t sum) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 610
    return __dp4a(a, b, sum);
#else
    for (unsigned shift = 0; shift < 32; shift += 8) {
        sum += (a >> shift & 0xFFU) * (b >> shift & 0xFFU);
    }
    return sum;
#endif
}

/// Takes residues by one modulus without dividing.
class Modulus {
public:
    Modulus() = default;
    explicit Modulus(std::uint32_t value)
        : value_(value), reciprocal_(static_cast<std::uint32_t>(0xFFFF'FFFFU / value + 1)) {
        std::uint32_t weight = 1;
        for (unsigned byte = 0; byte < 8; ++byte) {
            (byte < 4 ? lowWeights_ : highWeights_) |= weight << (byte % 4 * 8);
            weight = weight * 256 % value;
        }
        start_ = value - static_cast<std::uint32_t>(signBit % value) + value / 2;
    }

    /// The residues nearest to zero of four numbers, as the signed bytes of a word.
    WG_HOST_DEVICE std::uint32_t residuesOfFour(const std::int64_t* numbers) const {
        std::uint32_t bytes = 0;
        for (unsigned i = 0; i < 4; ++i) {
            bytes += raisedResidue(numbers[i]) << (8 * i);
        }
        // Raised further to 128, no byte carries into the next, and flipping its top bit subtracts that 128.
        return (bytes + (128 - value_ / 2) * 0x01010101U) ^ 0x80808080U;
    }

private:
    static constexpr std::uint64_t signBit = std::uint64_t{1} << 63U;

    /// (number + value / 2) mod value. Weighting the bytes first leaves under 2^20, where the reciprocal is exact.
    WG_HOST_DEVICE std::uint32_t raisedResidue(std::int64_t number) const {
        const std::uint64_t biased = static_cast<std::uint64_t>(number) ^ signBit;
        const std::uint32_t low = addByteProducts(static_cast<std::uint32_t>(biased), lowWeights_, start_);
        const std::uint32_t small = addByteProducts(static_cast<std::uint32_t>(biased >> 32U), highWeights_, low);
        return small - static_cast<std::uint32_t>(std::uint64_t{small} * reciprocal_ >> 32U) * value_;
    }

    std::uint32_t value_ = 0;
    std::uint32_t reciprocal_ = 0;
    std::uint32_t lowWeights_ = 0;
    std::uint32_t highWeights_ = 0;
    std::uint32_t start_ = 0;
};

/// The first `count` of allModuli, with M their product. It tells apart the whole numbers within M / 2 of zero.
///
/// A number x with x = c[i] mod p[i] has x / M = sum(c[i] y[i] / p[i]) mod 1, where y[i] is the inverse of
/// M / p[i] mod p[i]. That sum is taken in fixed point, where "mod 1" is free and c[i] needs no reducing.
class ResidueSystem {
    static constexpr int limbs = 4;
    static constexpr int limbBits = 28;  ///< Sixteen products of a limb and 2^30 fit in 63 bits.

public:
    /// A fraction in fixed point, least significant limb first, whose carries are still to be made.
    struct Sum {
        std::int64_t limb[limbs] = {};
    };

    explicit ResidueSystem(int count) : count_(count) {
        for (int i = 0; i < count; ++i) {
            const std::uint32_t modulus = allModuli.at(i);
            moduli_[i] = Modulus(modulus);
            range_ *= modulus;
            std::uint64_t remainder = inverseOfOthers(i);
            for (int limb = limbs - 1; limb >= 0; --limb) {
                fractions_[i][limb] = static_cast<std::int32_t>((remainder << limbBits) / modulus);
                remainder = (remainder << limbBits) % modulus;
            }
        }
    }

    [[nodiscard]] WG_HOST_DEVICE int count() const { return count_; }
    [[nodiscard]] WG_HOST_DEVICE const Modulus& modulus(int index) const { return moduli_[index]; }

    /// Lines no longer than this have a dot product within M / 2, by Cauchy and Schwarz, even once rounded.
    [[nodiscard]] double longestLine() const { return std::sqrt(range_ / 2) * (1 - 0x1p-20); }

    /// `congruent` is any number within 2^30 of zero that equals the one sought, modulo modulus `index`.
    WG_HOST_DEVICE void add(Sum& sum, int index, std::int32_t congruent) const {
        for (int limb = 0; limb < limbs; ++limb) {
            sum.limb[limb] += std::int64_t{congruent} * fractions_[index][limb];
        }
    }

    /// The number sought, to a few units in its last place or to M / 2^78, whichever is more.
    [[nodiscard]] WG_HOST_DEVICE double rebuild(Sum sum) const {
        constexpr std::int64_t mask = (std::int64_t{1} << limbBits) - 1;
        for (int limb = 1; limb < limbs; ++limb) {
            sum.limb[limb] += sum.limb[limb - 1] >> limbBits;
        }
        // Shifting the whole part out at the top leaves a fraction from -1/2 to 1/2.
        const std::int64_t high = (sum.limb[3] << limbBits | (sum.limb[2] & mask)) << (64 - 2 * limbBits);
        const std::int64_t low = (sum.limb[1] & mask) << limbBits | (sum.limb[0] & mask);
        return (static_cast<double>(high) + static_cast<double>(low) * 0x1p-48) * (range_ * 0x1p-64);
    }

private:
    [[nodiscard]] std::uint32_t inverseOfOthers(int index) const {
        const std::uint32_t modulus = allModuli.at(index);
        std::uint32_t others = 1;
        for (int i = 0; i < count_; ++i) {
            others = i == index ? others : others * allModuli.at(i) % modulus;
        }
        std::uint32_t inverse = 1;
        while (others * inverse % modulus != 1) {
            ++inverse;
        }
        return inverse;
    }

    int count_;
    double range_ = 1;
    Modulus moduli_[mostModuli];
    std::int32_t fractions_[mostModuli][limbs] = {};
};

/// The further moduli needed where a line's typical element lies `spread` bits under its root mean square, as it
/// does when a few elements dwarf the rest. Each modulus gives each factor 3.8 bits.
inline int extraModuliForSpread(double spread) {
    constexpr double ordinarySpread = 2;
    constexpr double bitsEach = 3.8;
    return static_cast<int>(std::ceil(std::fmax(spread - ordinarySpread, 0) / bitsEach));
}

}  // namespace wg::cuda
