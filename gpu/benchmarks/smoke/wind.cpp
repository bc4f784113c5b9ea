#include "gpu/benchmarks/smoke/wind.h"

#include <array>

#include "gpu/benchmarks/random.h"

namespace wg::smoke {
namespace {

constexpr std::size_t windSide = WindField::side;
constexpr std::size_t windCells = windSide * windSide * windSide;
constexpr std::array<std::size_t, 3> axisStrides{1, windSide, windSide* windSide};

using Scalars = std::vector<float>;

/// The index of the cell `offset` further along the axis with that `stride`.
std::size_t neighbour(std::size_t index, std::size_t stride, std::size_t offset) {
    const std::size_t axisBits = stride * (windSide - 1);
    return (index & ~axisBits) | ((index + stride * offset) & axisBits);
}

Scalars blurred(Scalars field, std::size_t reach) {
    Scalars next(windCells);
    for (const std::size_t stride : axisStrides) {
        for (std::size_t i = 0; i < windCells; ++i) {
            next[i] = (field[neighbour(i, stride, windSide - reach)] + 2 * field[i] +
                       field[neighbour(i, stride, reach)]) /
                      4;
        }
        field.swap(next);
    }
    return field;
}

/// White noise, plus ever smoother copies of it that make the larger eddies.
Scalars potential(Seed seed) {
    Scalars white(windCells);
    for (std::size_t i = 0; i < windCells; ++i) {
        white[i] = static_cast<float>(randomWord(seed, i) >> 8U) * 0x1p-23F - 1;
    }
    const Scalars middling = blurred(white, 1);
    const Scalars large = blurred(middling, 2);
    for (std::size_t i = 0; i < windCells; ++i) {
        white[i] += middling[i] + 3 * large[i];
    }
    return white;
}

}  // namespace

const WindField& WindField::standard() {
    static const WindField field;
    return field;
}

// The curl of a potential has no sources or sinks, so it swirls smoke rather than scattering it.
WindField::WindField() : cells_(windCells) {
    const std::array potentials{potential(Seed::First), potential(Seed::Second), potential(Seed::Third)};
    double squares = 0;
    for (std::size_t i = 0; i < windCells; ++i) {
        const auto slope = [&](std::size_t component, std::size_t axis) {
            return potentials[component][neighbour(i, axisStrides[axis], 1)] -
                   potentials[component][neighbour(i, axisStrides[axis], windSide - 1)];
        };
        const Float4 curl{slope(2, 1) - slope(1, 2), slope(0, 2) - slope(2, 0), slope(1, 0) - slope(0, 1)};
        squares += curl.x * curl.x + curl.y * curl.y + curl.z * curl.z;
        cells_[i] = curl;
    }
    // About what white noise in [-1, 1] comes to once it is interpolated.
    constexpr double typicalLength = 0.6;
    const auto scale = static_cast<float>(typicalLength * std::sqrt(windCells / squares));
    for (Float4& each : cells_) {
        each = {each.x * scale, each.y * scale, each.z * scale};
    }
}

}  // namespace wg::smoke
