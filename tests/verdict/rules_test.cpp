// Each rule on a run that must trigger it, and on the nearest one that must not.

#include <gmock/gmock.h>

#include "app/jobs/tasks.h"
#include "app/verdict/verdict.h"
#include "tests/support/fake_stability.h"

namespace wg::test {
namespace {

using testing::HasSubstr;

/// Matches what VerdictRules::on gives.
auto says(const std::string& standing, const std::string& words = {}) {
    return testing::AllOf(testing::StartsWith(standing + ':'), HasSubstr(words));
}

/// A quick run of the fake card, with nothing amiss until a test changes it.
class VerdictRules : public testing::Test {
protected:
    VerdictRules() {
        run.device.cardLinkGeneration = 4;
        run.results = {{.benchmark = "memory", .parameters = {{"operation", "read"}}, .unit = Unit::BytesPerSecond},
                       {.benchmark = "transfer",
                        .parameters = {{"direction", "h2d"}, {"memory", "pinned"}, {"bytes", 32_MiB}},
                        .unit = Unit::BytesPerSecond},
                       {.benchmark = "peak", .parameters = {{"type", "f32"}}, .unit = Unit::OperationsPerSecond}};
        memory().limit = 100e9;
        memory().value = 92e9;
        copy().value = 26e9;
        fp32().limit = 2.56e12;
        fp32().value = 2.6e12;
        fp32().clock = 1020_MHz;
        run.sensors.assign(40, {.memoryClock = 3000_MHz,
                                .temperature = Celsius(70),
                                .slowdownTemperature = Celsius(95),
                                .throttles = std::set<Throttle>{},
                                .link = PcieLink{4, 16},
                                .computingPrograms = 1});
        run.sensors.front().link = PcieLink{1, 16};
        run.sensors.front().memoryClock = 405_MHz;
    }

    Result& memory() { return run.results[0]; }
    Result& copy() { return run.results[1]; }
    Result& fp32() { return run.results[2]; }

    template <class Member, class Given>
    void readAlways(Member SensorReading::*member, const Given& value) {
        std::ranges::for_each(run.sensors, [&](SensorReading& reading) { reading.*member = value; });
    }
    void throttle(Throttle cause, std::size_t readings) {
        for (std::size_t i = 0; i < readings; ++i) {
            run.sensors.at(i).throttles->insert(cause);
        }
    }
    void linkAt(PcieLink link, double rate) {
        readAlways(&SensorReading::link, link);
        copy().value = rate;
    }
    void makeALog() {
        run = {.origin = Origin::Imported, .device = run.device, .results = run.results};
        run.device.link.reset();
    }

    /// "low: evidence cause remedy", or "none".
    [[nodiscard]] std::string on(Area area) const {
        for (const Finding& finding : verdictOf(run).findings) {
            if (finding.area == area) {
                return std::string(nameOf(standingNames, finding.standing).id) + ": " +
                       QStringList{finding.evidence, finding.cause, finding.remedy}.join(' ').toStdString();
            }
        }
        return "none";
    }
    [[nodiscard]] std::string text() const { return verdictAsText(verdictOf(run)).toStdString(); }

    RunRecord run{.duration = Seconds(25),
                  .preset = "quick",
                  .device = fakeCard(),
                  .idleSensors = SensorReading{.busyShare = 0.2}};
};

TEST_F(VerdictRules, AHealthyCardRaisesNoAlarmAndIsToldWhatWasNotChecked) {
    throttle(Throttle::Power, 20);
    const Verdict verdict = verdictOf(run);
    EXPECT_EQ(verdict.standing, Standing::Normal);
    EXPECT_EQ(verdict.findings.size(), 4U);
    EXPECT_THAT(text(), testing::AllOf(testing::StartsWith("This card is normal"), HasSubstr("as healthy cards do"),
                                       HasSubstr("the stability test does that")));
    EXPECT_EQ(toJson(verdict).value("findings")[1]["area"].toString().toStdString(), "link");
}

TEST_F(VerdictRules, NothingIsNormalOnTestsThatDidNotRun) {
    memory().withhold(Status::Skipped, "No room.");
    copy().parameters = copy().parameters.with("memory", "pageable");
    fp32().rated = true;
    run.duration = Seconds(3);
    for (const Area area : {Area::Memory, Area::Link, Area::Arithmetic, Area::Cooling}) {
        EXPECT_THAT(on(area), says("cannot-tell"));
    }
    EXPECT_THAT(text(), HasSubstr("skipped or never finished: 1"));
    EXPECT_EQ(verdictOf({}).standing, Standing::CannotTell);
}

TEST_F(VerdictRules, TheTinyPresetAndACpuAreNotJudgedForSpeed) {
    fp32().value = 1e11;
    run.preset = "tiny";
    EXPECT_THAT(on(Area::Arithmetic), says("cannot-tell", "quick preset"));
    run.preset = "quick";
    run.device.kind = DeviceKind::Cpu;
    EXPECT_EQ(verdictOf(run).standing, Standing::CannotTell);
    EXPECT_EQ(on(Area::Arithmetic), "none");
}

TEST_F(VerdictRules, SlowMemoryIsLowUnlessEccOrTheCachesExplainTheFigure) {
    memory().value = 70e9;
    EXPECT_THAT(on(Area::Memory), says("low", "70.0 GB/s, 70% of the limit of 100 GB/s"));
    run.device.fields.emplace("ecc", true);
    EXPECT_THAT(on(Area::Memory), says("normal"));
    memory().inCache = true;
    EXPECT_THAT(on(Area::Memory), says("cannot-tell"));
}

TEST_F(VerdictRules, ALoweredMemoryClockIsNamedButTheDriversOwnStepIsNot) {
    readAlways(&SensorReading::memoryClock, 2820_MHz);
    EXPECT_THAT(on(Area::Memory), says("normal"));
    readAlways(&SensorReading::memoryClock, 2600_MHz);
    EXPECT_THAT(on(Area::Memory), says("low", "2600 MHz at most, and is rated for 3125 MHz"));
}

TEST_F(VerdictRules, ANarrowOrSlowLinkGetsItsOwnCause) {
    EXPECT_THAT(on(Area::Link), says("normal", "PCIe 4.0 x16"));
    linkAt({3, 4}, 3.3e9);
    EXPECT_THAT(on(Area::Link), says("low", "The link runs at PCIe 3.0 x4, and this card can do PCIe 4.0 x16"));
    EXPECT_THAT(on(Area::Link), HasSubstr("Check the slot"));
    linkAt({3, 16}, 13e9);
    EXPECT_THAT(on(Area::Link), says("low", "BIOS"));
    run.device.link = PcieLink{3, 16};
    EXPECT_THAT(on(Area::Link), says("low", "older PCIe"));
}

TEST_F(VerdictRules, EightLanesByDesignAreNormalButFourAreNot) {
    run.device.link = PcieLink{4, 8};
    linkAt({4, 8}, 13e9);
    EXPECT_THAT(on(Area::Link), says("normal"));
    run.device.link = PcieLink{4, 4};
    linkAt({4, 4}, 6.5e9);
    EXPECT_THAT(on(Area::Link), says("low", "8 or 16 lanes"));
}

TEST_F(VerdictRules, AFullLinkThatCarriesLittleIsLowButSmallCopiesProveNothing) {
    copy().value = 9e9;
    EXPECT_THAT(on(Area::Link), says("low", "29% of what it carries"));
    copy().parameters = copy().parameters.with("bytes", 64_KiB);
    EXPECT_THAT(on(Area::Link), says("cannot-tell"));
}

TEST_F(VerdictRules, ALinkThatWasOnlyReadWhileIdleIsNotBlamed) {
    linkAt({1, 16}, 26e9);
    EXPECT_THAT(on(Area::Link), says("normal", "moves data like PCIe 4.0 x16"));
}

TEST_F(VerdictRules, ALogIsWordedAsAnEstimate) {
    makeALog();
    run.device.capability = ComputeCapability{3, 5};
    copy().value = 3.40e9;
    memory().value = 66e9;
    EXPECT_THAT(on(Area::Link), says("cannot-tell", "moves data like PCIe 2.0 x8"));
    EXPECT_THAT(on(Area::Memory), says("normal"));
    EXPECT_THAT(text(), testing::StartsWith("An estimate"));
    copy().value = 6.6e9;
    EXPECT_THAT(on(Area::Link), says("normal", "like PCIe 2.0 x16"));
    copy().value = 12e9;
    EXPECT_THAT(on(Area::Link), says("normal", "like PCIe 3.0 x16"));
    copy().value = 0.4e9;
    EXPECT_THAT(on(Area::Link), says("low", "like PCIe 2.0 x1 "));
    copy().value = 900e9;
    EXPECT_THAT(on(Area::Link), says("cannot-tell", "more than any"));
}

TEST_F(VerdictRules, SlowArithmeticNamesWhatHeldTheClockDown) {
    fp32().value = 1.5e12;
    EXPECT_THAT(on(Area::Arithmetic), says("low", "Another program or a low clock"));
    fp32().clock = 600_MHz;
    EXPECT_THAT(on(Area::Arithmetic), says("low", "power-saving"));
    fp32().sensors = SensorReading{.powerLimit = Watts(35), .throttles = {{Throttle::Power}}};
    EXPECT_THAT(on(Area::Arithmetic), says("low", "power limit of 35 W"));
    fp32().sensors->throttles->insert(Throttle::Heat);
    EXPECT_THAT(on(Area::Arithmetic), says("low", "see Cooling"));
}

TEST_F(VerdictRules, Fp64ThatIsSlowByDesignIsExplainedAndNoFault) {
    EXPECT_THAT(on(Area::Arithmetic), says("normal", "1/64 of that by design"));
    run.device.fp32PerFp64 = 2;
    EXPECT_THAT(on(Area::Arithmetic), testing::Not(HasSubstr("FP64")));
}

TEST_F(VerdictRules, HeatAndTheHardwareBrakeCountFromTheSecondReading) {
    throttle(Throttle::Heat, 1);
    throttle(Throttle::Hardware, 1);
    EXPECT_THAT(on(Area::Cooling), says("normal"));
    throttle(Throttle::Hardware, 10);
    EXPECT_THAT(on(Area::Cooling), says("low", "power supply"));
    throttle(Throttle::Heat, 10);
    EXPECT_THAT(on(Area::Cooling), says("low", "Heat held the clocks down for 25% of the run"));
}

TEST_F(VerdictRules, ACardAtItsSlowdownTemperatureIsTooHotAndOneWithoutSensorsUnknown) {
    run.sensors.back().temperature = Celsius(91);
    EXPECT_THAT(on(Area::Cooling), says("normal"));
    run.sensors.back().temperature = Celsius(93);
    EXPECT_THAT(on(Area::Cooling), says("low", "93 °C"));
    readAlways(&SensorReading::temperature, std::nullopt);
    EXPECT_THAT(on(Area::Cooling), says("cannot-tell"));
}

TEST_F(VerdictRules, AnotherProgramIsNoticedAndTheCardIsNotBlamedForIt) {
    run.idleSensors->busyShare = 0.97;
    memory().value = 45e9;
    EXPECT_THAT(on(Area::Conditions), says("disturbed", "97% busy"));
    EXPECT_THAT(on(Area::Memory), says("cannot-tell", "disturbed"));
}

TEST_F(VerdictRules, AProgramThatArrivesMidRunIsNoticedButNotOneThatIdles) {
    readAlways(&SensorReading::computingPrograms, 2);
    EXPECT_EQ(on(Area::Conditions), "none");
    run.sensors.back().computingPrograms = 3;
    EXPECT_THAT(on(Area::Conditions), says("disturbed", "during the run"));
    run.device.fields.emplace("driver_model", "WDDM");
    EXPECT_EQ(on(Area::Conditions), "none");
}

TEST_F(VerdictRules, ARunIsNoisyWhenManyFiguresAreNotJustAFew) {
    std::ranges::for_each(run.results, [](Result& result) { result.spread = 0.08; });
    EXPECT_THAT(on(Area::Conditions), says("disturbed", "3 of 3 figures"));
    run.results.resize(20, {.value = 1, .spread = 0.002});
    EXPECT_EQ(on(Area::Conditions), "none");
}

TEST_F(VerdictRules, SoftwareOrIntegratedOpenGlIsNamed) {
    const auto drawnBy = [&](const std::string& renderer) {
        fp32().note = "Drawn by " + renderer + ". An Intel or Software GPU would be slower.";
        return on(Area::Graphics);
    };
    EXPECT_EQ(drawnBy("NVIDIA GeForce RTX 3070/PCIe/SSE2"), "none");
    EXPECT_THAT(drawnBy("llvmpipe (LLVM 15.0.6, 256 bits)"), says("low", "15.0.6, 256 bits), not by"));
    EXPECT_THAT(drawnBy("Mesa Intel(R) UHD Graphics"), says("low", "integrated"));
    run.device.capability.reset();
    EXPECT_EQ(drawnBy("Mesa Intel(R) UHD Graphics"), "none");
}

TEST_F(VerdictRules, AWrongAnswerOutweighsEverythingButNotInALog) {
    run.results.push_back({.benchmark = "sort", .status = Status::Unsupported});
    EXPECT_EQ(on(Area::Answers), "none");
    run.results.back().withhold(Status::Failed, "Wrong answer: out of order.");
    EXPECT_THAT(on(Area::Answers), says("faulty", "out of order"));
    EXPECT_EQ(verdictOf(run).standing, Standing::Faulty);
    run.deviceLost = true;
    EXPECT_THAT(on(Area::Answers), says("faulty", "Restart"));
    makeALog();
    EXPECT_THAT(on(Area::Answers), says("cannot-tell", "tool's fault"));
}

TEST_F(VerdictRules, AStabilityTestIsJudgedByItsSustainedSpeed) {
    for (const double later : {1.9e12, 1.6e12}) {
        StabilityRig rig;
        rig.onBatch = [&](stability::Test) { rig.speed = rig.now < Seconds(60) ? 2e12 : later; };
        run = rig.run(std::chrono::minutes(2));
        EXPECT_THAT(text(), testing::StartsWith("It passed the stability test"));
        EXPECT_EQ(testing::Matches(says("low", "Speed fell to 80%"))(on(Area::Cooling)), later < 1.8e12);
    }
}

TEST_F(VerdictRules, AStabilityTestThatTheComputerDidNotSurviveIsFaulty) {
    StabilityRig rig;
    rig.observe = [&](const RunRecord& report, const Progress& progress) {
        if (!progress.finished()) {
            run = report;
        }
    };
    rig.run(Seconds(70));
    EXPECT_THAT(text(), HasSubstr("has not finished"));
    abandon({}, run);
    EXPECT_THAT(on(Area::Answers), says("faulty", "the computer stopped"));
}

}  // namespace
}  // namespace wg::test
