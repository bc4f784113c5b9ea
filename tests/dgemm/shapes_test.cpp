#include <random>

#include <gtest/gtest.h>

#include "gpu/cuda/gemm/tile_choice.h"

namespace wg::cuda {
namespace {

constexpr std::array<TileShape, 2> largeAndSmall{{{128, 64, 16, true, 0.9}, {32, 32, 8, false, 0.6}}};
constexpr Multiprocessors largeCard{132, 5e11};

TEST(TileChoice, TilesThatFillTheCardEvenlyStayWhole) {
    const TileChoice choice = chooseTiles({128 * 66, 64 * 100, 8192}, true, largeAndSmall, largeCard);
    EXPECT_EQ(choice.kernel, 0U);
    EXPECT_EQ(choice.schedule.wholeTiles, 6600);
    EXPECT_EQ(choice.blocks, 6600);
}

TEST(TileChoice, TheTilesLeftOverAreSlicedToFillTheCard) {
    const TileChoice choice = chooseTiles({128 * 33, 64 * 5, 8192}, true, largeAndSmall, largeCard);
    EXPECT_EQ(choice.kernel, 0U);
    EXPECT_EQ(choice.schedule.wholeTiles, 132);
    EXPECT_EQ(choice.schedule.slices, 4);
}

TEST(TileChoice, AnyShapeGetsAChoiceThatCanRun) {
    std::mt19937 random(3);
    const auto side = [&] { return 1 + static_cast<int>(random() % (2U << random() % 16)); };
    for (int trial = 0; trial < 2000; ++trial) {
        const Sides sides{side(), side(), side()};
        const bool aligned = trial % 2 == 0;
        const TileChoice choice = chooseTiles(sides, aligned, largeAndSmall, largeCard);
        const TileShape& shape = largeAndSmall.at(choice.kernel);
        ASSERT_TRUE(aligned || !shape.aligned);
        const Schedule& schedule = choice.schedule;
        ASSERT_EQ(schedule.sliceDepth % shape.depth, 0);
        ASSERT_EQ(divideRoundingUp(sides.k, schedule.sliceDepth), schedule.slices);
        const int slicedBlocks = choice.blocks - schedule.wholeTiles;
        ASSERT_EQ(schedule.wholeTiles + slicedBlocks / schedule.slices,
                  divideRoundingUp(sides.m, shape.rows) * divideRoundingUp(sides.n, shape.columns));
        ASSERT_LE(slicedBlocks * shape.rows * shape.columns, sliceElements);
    }
}

TEST(Pieces, AreSmallEnoughAndDoAllTheWorkOnce) {
    const Sides sides{700, 300, 1100};
    const std::vector<float> inputs(std::size_t{1100} * 700);
    std::vector<float> c(std::size_t{700} * 300);
    const Product<float> whole{.sides = sides,
                               .a = leftFactor(inputs.data(), sides.m, false),
                               .b = rightFactor(inputs.data(), sides.k, false),
                               .c = c.data(),
                               .strideC = sides.m};
    const auto small = [](Sides piece) { return piece.operations() <= 1e8; };
    std::ranges::fill(c, -1);
    // Each piece adds its depth, as it would for matrices of ones.
    for (const Product<float>& piece : cutIntoPieces(whole, small)) {
        EXPECT_TRUE(small(piece.sides));
        for (int i = 0; i < piece.sides.m * piece.sides.n; ++i) {
            piece.finish(i % piece.sides.m, i / piece.sides.m, static_cast<float>(piece.sides.k));
        }
    }
    EXPECT_EQ(std::ranges::count(c, 1100), std::ssize(c));
    EXPECT_EQ(cutIntoPieces(whole, [](Sides) { return true; }).size(), 1U);
}

}  // namespace
}  // namespace wg::cuda
