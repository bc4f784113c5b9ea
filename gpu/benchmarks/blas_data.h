#pragma once

#include <cstdint>
#include <stop_token>

#include "gpu/benchmarks/blas.h"
#include "gpu/benchmarks/random.h"

// The inputs of the BLAS routines, and the checks of their answers.
namespace wg::blas {

/// Inputs repeat, so that the host fills and checks gigabytes from a table that stays in its cache. The period is
/// a prime and longer than any column, so no mistake in a stride or a tile lands on the same values.
inline constexpr std::uint64_t inputPeriod = 262'139;

/// The array a or b, as a generator.
template <class Real>
struct Input {
    Seed seed;
    bool whole;  ///< From -4 to 4 but never 0, so that sums are exact in any order. Otherwise uniform in [-1, 1).

    WG_HOST_DEVICE constexpr Real operator()(std::uint64_t index) const {
        const std::uint64_t bits = randomBits(seed, index % inputPeriod);
        if (whole) {
            const int value = static_cast<int>(bits >> 61U) - 4;
            return static_cast<Real>(value < 0 ? value : value + 1);
        }
        return static_cast<Real>(static_cast<double>(bits >> 11U) * 0x1p-52 - 1);
    }
};

/// GEMM gets every bit of its mantissas: they decide the power that it draws, and they show a lower precision.
template <class Real>
Input<Real> inputA(const Parameters& parameters) {
    return {Seed::First, !parameters.isGemm()};
}

template <class Real>
Input<Real> inputB(const Parameters& parameters) {
    return {Seed::Second, !parameters.isGemm()};
}

/// AXPY works in place, so each run first copies a to c, outside its timing, and then uses these factors in turn.
/// Now and then one takes back nearly all that was added, so that c stays exact however long the run is.
inline constexpr std::uint64_t axpyCycle = 1024;
constexpr double axpyAlpha(std::uint64_t repetition) {
    constexpr double step = 3;
    return repetition > 0 && repetition % axpyCycle == 0 ? -step * (axpyCycle - 1) : step;
}

/// Fills a and b from the host.
void fillInputs(const Parameters& parameters, Buffer& a, Buffer& b, const std::stop_token& stop);

/// Checks c after a run of `repetitions`. Throws WrongAnswer.
void verify(const Parameters& parameters, const Buffer& c, std::uint64_t repetitions, const std::stop_token& stop);

}  // namespace wg::blas
