#include "gpu/core/judge.h"

#include <limits>

#include <gmock/gmock.h>

#include "gpu/core/peaks.h"
#include "tests/support/fake_backend.h"
#include "tests/support/printers.h"

namespace wg::test {
namespace {

Result judged(double rate, const ClocksSeen& clocks, Bytes bytes = 64_MiB, const DeviceInfo& device = fakeCard()) {
    Result result{.parameters = {{"bytes", bytes}}, .unit = Unit::BytesPerSecond, .value = rate};
    judge(result, widgetsSpec(), device, clocks);
    return result;
}

const ClocksSeen atRatedClocks{1000_MHz, 3125_MHz};

TEST(Judge, AllowsThreePercentPastTheLimitAndNoMore) {
    EXPECT_EQ(judged(102.9e9, atRatedClocks).status, Status::Ok);
    const Result beyond = judged(103.1e9, atRatedClocks);
    EXPECT_EQ(beyond.status, Status::Implausible);
    EXPECT_FALSE(beyond.value);
    EXPECT_EQ(beyond.limit, 100e9);
}

TEST(Judge, ARaisedClockIsNoFaultButOnlyTheRightOneCounts) {
    EXPECT_EQ(judged(120e9, {1000_MHz, 3750_MHz}).status, Status::Ok);
    EXPECT_EQ(judged(120e9, {2000_MHz, 3125_MHz}).status, Status::Implausible);
}

TEST(Judge, AClockThatWasReadWhileIdleDoesNotLowerTheCeiling) {
    EXPECT_EQ(judged(95e9, {300_MHz, 405_MHz}).status, Status::Ok);
}

TEST(Judge, AClockThatNobodySawMayHaveBeenTwiceItsRating) {
    EXPECT_EQ(judged(199e9, {}).status, Status::Ok);
    EXPECT_EQ(judged(201e9, {}).status, Status::Implausible);
}

TEST(Judge, CachesMayBeatMemoryButNotTheCores) {
    const Result cached = judged(900e9, atRatedClocks, 512_KiB);
    EXPECT_EQ(cached.status, Status::Ok);
    EXPECT_TRUE(cached.inCache);
    EXPECT_FALSE(cached.limit);
    EXPECT_EQ(judged(9000e9, atRatedClocks, 512_KiB).status, Status::Implausible);
}

TEST(Judge, UnknownHardwareHasNoLimitButStillNeedsANumber) {
    EXPECT_EQ(judged(1e15, {}, 64_MiB, {}).status, Status::Ok);
    using Limits = std::numeric_limits<double>;
    for (const double nonsense : {0.0, -1.0, Limits::infinity(), Limits::quiet_NaN()}) {
        EXPECT_EQ(judged(nonsense, {}, 64_MiB, {}).status, Status::Implausible);
    }
}

TEST(Caches, ALevelOfSeveralSizesCountsAsAWhole) {
    EXPECT_EQ(lastLevelCache({.caches = {{2, 1_MiB, 16}, {3, 96_MiB}, {3, 32_MiB}}}), 128_MiB);
    EXPECT_EQ(lastLevelCache({.caches = {{2, 3_MiB, 8}, {2, 4_MiB, 4}, {3, 36_MiB}}}), 40_MiB);
    EXPECT_EQ(lastLevelCache({}), std::nullopt);
}

TEST(Judge, ATimeIsImplausibleWhenItIsTooShort) {
    const BenchmarkSpec timed{
        .bounds = [](const Case&, const DeviceInfo&) { return Bounds{.limit = Bound{0.020}}; }};
    for (const auto& [seconds, status] : {std::pair(0.640, Status::Ok), {0.019, Status::Implausible}}) {
        Result result{.unit = Unit::Time, .value = seconds};
        judge(result, timed, fakeCard(), {});
        EXPECT_EQ(result.status, status);
    }
}

}  // namespace
}  // namespace wg::test
