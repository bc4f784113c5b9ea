#include "gpu/cuda/gemm/residues.h"

#include <limits>
#include <numeric>
#include <random>

#include <gtest/gtest.h>

namespace wg::cuda {
namespace {

std::int8_t residueOf(const Modulus& modulus, std::int64_t number, unsigned place = 0) {
    std::array<std::int64_t, 4> numbers{-1, 12345, std::numeric_limits<std::int64_t>::max(), 0};
    numbers.at(place) = number;
    return static_cast<std::int8_t>(modulus.residuesOfFour(numbers.data()) >> (8 * place));
}

TEST(Residues, TheModuliArePairwiseCoprime) {
    for (int i = 0; i < mostModuli; ++i) {
        for (int j = 0; j < i; ++j) {
            EXPECT_EQ(std::gcd(allModuli.at(i), allModuli.at(j)), 1U);
        }
    }
}

TEST(Residues, AreCongruentAndNearestToZero) {
    std::mt19937_64 random(1);
    for (const std::int64_t value : allModuli) {
        const Modulus modulus(static_cast<std::uint32_t>(value));
        for (unsigned trial = 0; trial < 2000; ++trial) {
            const std::int64_t number = static_cast<std::int64_t>(random()) >> (trial % 64);
            const std::int8_t residue = residueOf(modulus, number, trial / 64 % 4);
            ASSERT_EQ((number % value - residue) % value, 0) << number << " mod " << value;
            ASSERT_LE(std::abs(residue), value / 2);
        }
    }
}

TEST(Residues, RebuildAProductFarBeyondSixtyFourBits) {
    std::mt19937_64 random(2);
    for (const int count : {14, 15, 16}) {
        const ResidueSystem system(count);
        std::uniform_real_distribution<double> factors(-system.longestLine(), system.longestLine());
        for (int trial = 0; trial < 500; ++trial) {
            const double a = trial == 0 ? system.longestLine() : std::trunc(factors(random));
            const double b = trial == 0 ? -system.longestLine() : std::trunc(factors(random));
            ResidueSystem::Sum sum;
            for (int i = 0; i < count; ++i) {
                // Any congruent number within 2^30 will do.
                const auto multiple = static_cast<std::int32_t>(random() % 8'000'000) - 4'000'000;
                system.add(sum, i,
                           residueOf(system.modulus(i), static_cast<std::int64_t>(a)) *
                                   residueOf(system.modulus(i), static_cast<std::int64_t>(b)) +
                               multiple * static_cast<std::int32_t>(allModuli.at(i)));
            }
            ASSERT_NEAR(system.rebuild(sum) / (a * b), 1, 2e-15) << count << " moduli";
        }
    }
}

TEST(Residues, AWiderRangeOfExponentsNeedsMoreModuli) {
    EXPECT_EQ(extraModuliForSpread(1.2), 0);
    EXPECT_EQ(extraModuliForSpread(5), 1);
    EXPECT_EQ(extraModuliForSpread(20), 5);
}

}  // namespace
}  // namespace wg::cuda
