#include "gpu/benchmarks/smoke/checks.h"

#include <limits>
#include <random>

#include <gmock/gmock.h>

#include "gpu/benchmarks/smoke/motion.h"
#include "gpu/benchmarks/smoke/spec.h"
#include "gpu/core/host_buffer.h"
#include "tests/smoke/meddled_smoke.h"

namespace wg::smoke {
namespace {

auto isWrongBecause(const char* words) {
    return testing::ThrowsMessage<WrongAnswer>(testing::HasSubstr(words));
}

TEST(SmokeFigures, AreFramesOverTimeForTheFramesThatTheyLookAt) {
    std::vector<Seconds> times(1000, 10_ms);
    std::fill_n(times.begin() + 300, 9, 20_ms);
    times[7] = 70_ms;
    times[900] = 5_ms;
    EXPECT_NEAR(frameRate(Metric::Average, times), 1000 / 10.145, 1e-9);
    EXPECT_NEAR(frameRate(Metric::Low1, times), 10 / 0.25, 1e-9);
    EXPECT_NEAR(frameRate(Metric::Low01, times), 1 / 0.07, 1e-9);
    EXPECT_NEAR(frameRate(Metric::Minimum, times), 1 / 0.07, 1e-9);
    EXPECT_NEAR(frameRate(Metric::Maximum, times), 200, 1e-9);

    times.push_back(10_ms);
    EXPECT_NEAR(frameRate(Metric::Low01, times), 2 / 0.09, 1e-9) << "a share of the frames is rounded up";
}

TEST(SmokeFigures, AlwaysStandInOrder) {
    std::mt19937 random(1);
    std::lognormal_distribution<double> duration(-5, 1);
    for (std::size_t frames = 1; frames < 3000; frames += frames / 2 + 1) {
        std::vector<Seconds> times(frames);
        std::ranges::generate(times, [&] { return Seconds(duration(random)); });
        std::vector<double> rates;
        for (const Metric each : {Metric::Minimum, Metric::Low01, Metric::Low1, Metric::Average, Metric::Maximum}) {
            rates.push_back(frameRate(each, times));
        }
        EXPECT_TRUE(std::ranges::is_sorted(rates)) << frames << " frames";
    }
}

TEST(SmokeScenes, ClassicHasTheWorkOfTheSample) {
    const Scene classic = sceneOf(SceneId::Classic);
    EXPECT_EQ(classic.particles, 65'536U);
    EXPECT_EQ(classic.picture, (Picture{1280, 1024, 2, 256, 64, true}));
    EXPECT_EQ(classic.frames(), 628U);
    EXPECT_EQ(Step(0, classic.particles).births, 500U);
}

class SmokeOrder : public testing::Test {
protected:
    SmokeOrder() {
        std::ranges::copy(std::array<Float4, 3>{{{3, 0, 0}, {1, 5, 0}, {2, 0, 7}}}, positions.data());
        std::ranges::copy(std::array<Float4, 3>{{{1, 5, 0}, {2, 0, 7}, {3, 0, 0}}}, sorted.data());
    }

    [[nodiscard]] std::function<void()> verifying() const {
        return [this] { verifyOrder(sorted, positions, {1, 0, 0}, {}); };
    }

    HostBuffer<Float4> positions{3};
    HostBuffer<Float4> sorted{3};
};

TEST_F(SmokeOrder, MustRise) {
    EXPECT_NO_THROW(verifying()());
    std::swap(sorted.data()[1], sorted.data()[2]);
    EXPECT_THAT(verifying(), isWrongBecause("particle 2 is out of order"));
}

TEST_F(SmokeOrder, MustLoseNoParticle) {
    sorted.data()[1] = sorted.data()[0];
    EXPECT_THAT(verifying(), isWrongBecause("not those that were simulated"));
}

TEST_F(SmokeOrder, MustBeFinite) {
    sorted.data()[2].z = positions.data()[0].z = std::numeric_limits<float>::infinity();
    EXPECT_THAT(verifying(), isWrongBecause("no finite position"));
}

TEST(SmokeStep, OneStrayParticleFails) {
    test::MeddledSmoke simulation(1024, test::nudgeOneParticle);
    simulation.advance(0, stepsToFill);
    EXPECT_THAT([&] { verifyStep(simulation, stepsToFill, {}); }, isWrongBecause("particle 0 did not move"));
}

TEST(SmokeFrame, MustHoldSmokeAndShadow) {
    const std::vector bare(1000, Pixel{80, 80, 80, 0});
    const auto verifying = [&](Pixel smoke, Pixel shadow) {
        std::vector frame = bare;
        std::fill_n(frame.begin(), 50, smoke);
        std::fill_n(frame.rbegin(), 50, shadow);
        return [&bare, frame] { verifyFrame(frame, bare); };
    };
    const Pixel lit{200, 200, 200, 255};
    const Pixel shaded{30, 30, 30, 0};
    EXPECT_NO_THROW(verifying(lit, shaded)());
    EXPECT_THAT(verifying(bare[0], shaded), isWrongBecause("no smoke"));
    EXPECT_THAT(verifying(lit, bare[0]), isWrongBecause("no shadow"));
    EXPECT_THAT(verifying(lit, Pixel{}), isWrongBecause("no shadow"));
    for (const Pixel black : {Pixel{0, 0, 0, 0}, Pixel{0, 0, 0, 255}}) {
        EXPECT_THAT([&] { verifyFrame(std::vector(bare.size(), black), bare); }, isWrongBecause("no smoke"));
    }
}

}  // namespace
}  // namespace wg::smoke
