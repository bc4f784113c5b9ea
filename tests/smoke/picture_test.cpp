#include <gmock/gmock.h>

#include "gpu/benchmarks/smoke/motion.h"
#include "tests/support/real_device.h"
#include "ui/smoke/film.h"

namespace wg::smoke {
namespace {

constexpr Picture smallPicture{.width = 160, .height = 128, .lightSide = 64, .slices = 16};

QImage frameAt(Film& film, std::uint64_t step, const Picture& picture = smallPicture, QVector3D eye = {0, 1, 4}) {
    film.seek(step - 1);
    film.shoot({eye, {0, 1, 0}}, picture, 1);
    return film.renderer().read();
}

/// The pixels of `a` and `b` for which `test` holds.
int countPixels(const QImage& a, const QImage& b, const std::function<bool(QRgb, QRgb)>& test) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            count += test(a.pixel(x, y), b.pixel(x, y)) ? 1 : 0;
        }
    }
    return count;
}

class SmokePicture : public testing::Test {
protected:
    GlContext context{{}};
    Film film{context, nullptr, 4096, Sharing::Copied, {}};
};

TEST_F(SmokePicture, TheSameSeedGivesTheSameFrame) {
    const QImage first = frameAt(film, lapEnd);
    EXPECT_FALSE(frameAt(film, lapEnd + 20) == first);
    EXPECT_TRUE(frameAt(film, lapEnd) == first);
    Film other(context, nullptr, 4096, Sharing::Copied, {});
    EXPECT_TRUE(frameAt(other, lapEnd) == first);
}

TEST_F(SmokePicture, ShadowsDarkenTheFloorAndTheSmokeFromEitherSide) {
    Picture unshaded = smallPicture;
    unshaded.shadows = false;
    // Slices are blended back to front against the light, and front to back with it.
    for (const QVector3D eye : {QVector3D(0, 2, 4), QVector3D(-2, 3, -5)}) {
        const QImage with = frameAt(film, lapEnd, smallPicture, eye);
        const QImage without = frameAt(film, lapEnd, unshaded, eye);
        const auto darker = [](QRgb a, QRgb b) { return qGray(a) < qGray(b) - 12; };
        EXPECT_GT(countPixels(with, without, [&](QRgb a, QRgb b) { return qAlpha(a) == 0 && darker(a, b); }), 100);
        EXPECT_GT(countPixels(with, without, [&](QRgb a, QRgb b) { return qAlpha(a) > 200 && darker(a, b); }), 50);
        EXPECT_EQ(countPixels(with, without, [](QRgb a, QRgb b) { return qGray(a) > qGray(b); }), 0);
    }
}

TEST_F(SmokePicture, HasTheSizeAskedFor) {
    for (const QSize size : {QSize(1, 1), QSize(333, 7)}) {
        EXPECT_EQ(frameAt(film, lapEnd, {.width = size.width(), .height = size.height(), .slices = 8}).size(),
                  size);
    }
}

TEST_F(SmokePicture, SharedAndCopiedParticlesGiveTheSameFrame) {
    const AvailableDevice* card = test::firstDeviceOf("cuda");
    if (card == nullptr) {
        GTEST_SKIP() << "this computer has no cuda device";
    }
    const auto device = test::realEngine().open(card->info.id);
    Film shared(context, device.get(), 4096, Sharing::Direct, {});
    if (shared.sharing() != Sharing::Direct) {
        GTEST_SKIP() << "CUDA cannot share memory with " << context.renderer();
    }
    Film copied(context, device.get(), 4096, Sharing::Copied, {});
    const QImage frame = frameAt(shared, lapEnd);
    EXPECT_TRUE(frameAt(copied, lapEnd) == frame);
    const auto unlike = [](QRgb a, QRgb b) { return std::abs(qGray(a) - qGray(b)) > 24; };
    EXPECT_LT(countPixels(frame, frameAt(film, lapEnd), unlike), 20) << "the host's smoke must look the same";
}

TEST(SmokeRenderer, IsKnownForSoftwareByItsName) {
    EXPECT_TRUE(isSoftwareRenderer("llvmpipe (LLVM 15.0.6, 256 bits)"));
    EXPECT_TRUE(isSoftwareRenderer("D3D12 (Microsoft Basic Render Driver)"));
    EXPECT_FALSE(isSoftwareRenderer("D3D12 (NVIDIA GeForce RTX 3070)"));
    EXPECT_FALSE(isSoftwareRenderer("Mesa Intel(R) UHD Graphics 620 (KBL GT2)"));
}

}  // namespace
}  // namespace wg::smoke
