// How work is cut up for the display's watchdog. No test device is slow enough to meet most of this.

#include <gmock/gmock.h>

#include "gpu/benchmarks/memory.h"
#include "gpu/benchmarks/transfer_lanes.h"

namespace wg::test {
namespace {

using memory::Launch;
using testing::ElementsAre;
using testing::Pair;

std::vector<Launch> launchesOfCopy(Bytes bytes, std::uint64_t passes, Bytes perLaunch) {
    std::vector<Launch> launches;
    memory::inLaunches(memory::Parameters({{"operation", "copy"}, {"bytes", bytes}}), passes, Bytes(16), perLaunch,
                       [&](const Launch& each) { launches.push_back(each); });
    return launches;
}

TEST(MemoryLaunches, ASmallArrayGetsSeveralPassesInEach) {
    EXPECT_THAT(launchesOfCopy(4_KiB, 5, 12_KiB), ElementsAre(Launch{0, 128, 3}, Launch{0, 128, 2}));
    EXPECT_THAT(launchesOfCopy(4_KiB, 65536, 1_GiB), ElementsAre(Launch{0, 128, 65535}, Launch{0, 128, 1}));
}

TEST(MemoryLaunches, ALargeArrayIsCutUpForEachPass) {
    EXPECT_THAT(launchesOfCopy(4_KiB, 2, 3_KiB),
                ElementsAre(Launch{0, 96, 1}, Launch{96, 128, 1}, Launch{0, 96, 1}, Launch{96, 128, 1}));
}

TEST(TransferPieces, OnTheDeviceEachIsBothReadAndWrittenWithinTheBudget) {
    std::vector<std::pair<std::uint64_t, std::uint64_t>> pieces;
    transfer::Copies(transfer::Direction::OnDevice, Bytes(7), Bytes(10), {})
        .inPieces(2, [&](std::uint64_t offset, std::uint64_t length) { pieces.emplace_back(offset, length); });
    EXPECT_THAT(pieces, ElementsAre(Pair(0U, 5U), Pair(5U, 2U), Pair(0U, 5U), Pair(5U, 2U)));
}

}  // namespace
}  // namespace wg::test
