// Statistics and typed numbers: examples, and properties over seeded random input.

#include <random>

#include <gmock/gmock.h>

#include "gpu/core/problems.h"
#include "gpu/core/statistics.h"
#include "gpu/core/typed_number.h"

namespace wg::test {
namespace {

void forRandomSamples(const std::function<void(std::vector<double>&, std::mt19937&)>& check) {
    std::mt19937 random(1);
    for (std::size_t trial = 0; trial < 300; ++trial) {
        std::vector<double> samples(trial % 40 + 1);
        std::ranges::generate(samples, [&] { return std::lognormal_distribution(20.0, 1.0)(random); });
        check(samples, random);
    }
}

TEST(Statistics, MatchExamplesWorkedOutOnPaper) {
    EXPECT_EQ(median(std::vector{7.0}), 7);
    EXPECT_EQ(median(std::vector{4.0, 1.0, 3.0, 2.0}), 2.5);
    EXPECT_EQ(quantile(std::vector{10.0, 20.0}, 0.25), 12.5);
    EXPECT_EQ(relativeSpread(std::vector{80.0, 90.0, 100.0, 110.0, 9000.0}), 0.1);
    EXPECT_EQ(relativeSpread(std::vector{0.0, 0.0, 0.0}), 0);
}

TEST(Statistics, QuantilesRiseFromLeastToGreatestAndTheMedianSplitsEvenly) {
    forRandomSamples([](std::vector<double>& samples, std::mt19937&) {
        EXPECT_EQ(quantile(samples, 0), std::ranges::min(samples));
        EXPECT_EQ(quantile(samples, 1), std::ranges::max(samples));
        for (int eighth = 0; eighth < 8; ++eighth) {
            EXPECT_LE(quantile(samples, eighth / 8.0), quantile(samples, (eighth + 1) / 8.0));
        }
        const double middle = median(samples);
        EXPECT_EQ(std::ranges::count_if(samples, [&](double each) { return each < middle; }),
                  std::ranges::count_if(samples, [&](double each) { return each > middle; }));
    });
}

TEST(Statistics, OrderScaleAndOneOutlierDoNotChangeTheSpread) {
    forRandomSamples([](std::vector<double>& samples, std::mt19937& random) {
        const double spread = relativeSpread(samples);
        std::ranges::shuffle(samples, random);
        std::ranges::for_each(samples, [](double& each) { each *= 1e-12; });
        if (samples.size() >= 5) {
            *std::ranges::max_element(samples) *= 1000;
        }
        EXPECT_NEAR(relativeSpread(samples), spread, 1e-9);
    });
}

TEST(TypedNumbers, AreReadAsPeopleWriteThem) {
    for (const char* typed : {"33554432", "32MiB", " 32 mib\r\n", "32M", "2^25", "32768k", "0.03125GiB"}) {
        EXPECT_EQ(parseSize(typed), 32_MiB) << typed;
    }
    EXPECT_EQ(parseSize("2GB"), Bytes(2'000'000'000));
    EXPECT_EQ(parseCount("100k"), 100'000U);
    EXPECT_EQ(parseCount("1e6"), 1'000'000U);
    EXPECT_EQ(parseCount("1Mi"), 1U << 20U);
}

TEST(TypedNumbers, AnythingElseIsRefusedWithExamples) {
    for (const char* typed : {"", " ", "MiB", "-1", "1.5", "1,5G", "1 000", "nan", "inf", "1e30", "2^64", "2^",
                              "2^-1", "2^0.5", "0x10", "32 MiBs"}) {
        const auto refusal = testing::ThrowsMessage<BadRequest>(testing::HasSubstr("Write it like"));
        EXPECT_THAT([&] { parseSize(typed); }, refusal) << typed;
        EXPECT_THAT([&] { parseCount(typed); }, refusal) << typed;
    }
}

TEST(TypedNumbers, AWrittenNumberReadsBackExactlyOrNotAtAll) {
    std::mt19937_64 random(2);
    for (int trial = 0; trial < 1000; ++trial) {
        const std::uint64_t number = random() >> (11 + trial % 53);
        EXPECT_EQ(parseCount(std::to_string(number)), number);
        EXPECT_EQ(parseSize(std::to_string(number >> 20U) + " MiB"), 1_MiB * (number >> 20U));
        EXPECT_NEAR(parseSize(toText(Bytes(number >> 14U))).real(), Bytes(number >> 14U).real(),
                    Bytes(number >> 14U).real() / 100);
    }
}

TEST(TypedNumbers, RandomTextGivesASizeInRangeOrARefusal) {
    constexpr std::string_view alphabet = "0122^^..e-+ kMGiB\xff";
    std::mt19937 random(3);
    int accepted = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string typed(random() % 7, ' ');
        std::ranges::generate(typed, [&] { return alphabet[random() % alphabet.size()]; });
        try {
            EXPECT_LE(parseSize(typed).count(), std::uint64_t{1} << 53U) << typed;
            ++accepted;
        } catch (const BadRequest& refusal) {
            EXPECT_THAT(refusal.what(), testing::HasSubstr(typed));
        }
    }
    EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace wg::test
