// The contract tests meet only the widest vectors of the computer that they run on. These meet the narrower too.

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "gpu/benchmarks/pow.h"
#include "gpu/benchmarks/whole_power.h"
#include "gpu/core/host_buffer.h"
#include "gpu/cpu/peak_kernels.h"
#include "gpu/cpu/pieces.h"
#include "gpu/cpu/pown_kernels.h"
#include "gpu/cpu/steps.h"

namespace wg::cpu {
namespace {

class EachInstructionSet : public testing::TestWithParam<std::int64_t> {
protected:
    void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

TEST_P(EachInstructionSet, EndsEveryChainWhereItShould) {
    constexpr std::uint32_t rounds = 37;
    for (const peak::Type type : {peak::Type::F32, peak::Type::F64, peak::Type::I32, peak::Type::Special}) {
        HostBuffer<std::byte> starts((peak::elementSize(type) * chainsPerGroup(type)).count());
        HostBuffer<std::byte> ends(starts.elements());
        peak::fillStarts(type, starts, {});
        ends.poison();
        runChainGroup(type, starts.data(), ends.data(), rounds);
        EXPECT_NO_THROW(peak::verify(type, ends, rounds, {})) << nameOf(peak::typeNames, type).id;
    }
}

template <class Real>
void expectScalarPowers(std::int32_t exponentFactor) {
    constexpr std::size_t count = 203;
    std::vector<Real> bases(count);
    std::vector<std::int32_t> exponents(count);
    std::vector<Real> expected(count);
    for (std::size_t i = 0; i < count; ++i) {
        bases[i] = power::Bases<Real, std::int32_t>{}(i);
        exponents[i] = power::Exponents<std::int32_t>{}(i)*exponentFactor;
        expected[i] = wholePower(bases[i], exponents[i]);
    }
    std::vector<Real> powers(count);
    raiseToWholePowers(powers.data(), bases.data(), exponents.data(), count);
    EXPECT_EQ(powers, expected);
}

TEST_P(EachInstructionSet, RaisesAsTheScalarCodeDoes) {
    expectScalarPowers<float>(1);
    expectScalarPowers<double>(1);
    expectScalarPowers<double>(21);
}

INSTANTIATE_TEST_SUITE_P(, EachInstructionSet, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& each) { return std::string(hwy::TargetName(each.param)); });

TEST(Pieces, EachIsDoneOnceWhateverTheNumberOfThreads) {
    for (const int threads : {1, 2, 5}) {
        std::array<std::atomic<int>, 3> done{};
        timePieces(threads, done.size(), [&](std::uint64_t piece) { ++done.at(piece); });
        EXPECT_EQ(std::count(done.begin(), done.end(), 1), 3) << threads;
    }
}

/// Runs 50 steps, and expects each to find the one before it finished and each member's part of it done once.
void expectStepsInOrder(int members) {
    std::vector<std::uint64_t> done(static_cast<std::size_t>(members));
    std::uint64_t finished = 0;
    const auto work = [&](std::uint64_t step, int member) {
        EXPECT_EQ(finished, step);
        ++done.at(static_cast<std::size_t>(member));
    };
    timeSteps(members, 50, work, [&](std::uint64_t step) {
        EXPECT_EQ(std::ranges::count(done, step + 1), members);
        ++finished;
    });
    EXPECT_EQ(finished, 50U);
}

TEST(Steps, EachFollowsTheWholeOfTheLastWhateverTheNumberOfThreads) {
    for (const int members : {1, 2, 5}) {
        expectStepsInOrder(members);
    }
}

TEST(Steps, OneThreadDoesThePartsOfThoseThatNeverCome) {
    // Within a team, OpenMP gives a further team no threads.
    shareOut(2, 2, 1, [](Share /*share*/) { expectStepsInOrder(4); });
}

}  // namespace
}  // namespace wg::cpu
