#pragma once

#include <cstddef>
#include <cstdint>

namespace wg::cpu {

/// powers[i] = wholePower(bases[i], exponents[i]), with the processor's widest vectors. Exponents are below 2^24
/// in magnitude.
void raiseToWholePowers(float* powers, const float* bases, const std::int32_t* exponents, std::size_t count);
void raiseToWholePowers(double* powers, const double* bases, const std::int32_t* exponents, std::size_t count);

}  // namespace wg::cpu
