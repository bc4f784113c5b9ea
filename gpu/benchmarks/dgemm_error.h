#pragma once

#include <span>
#include <stop_token>

#include "gpu/benchmarks/blas.h"

namespace wg::dgemm {

/// a . b - found, as if calculated with twice FP64's precision (Ogita, Rump and Oishi's compensated dot product).
double shortfallOfDot(std::span<const double> a, std::span<const double> b, double found);

/// The normwise relative error of C, the product of blas::inputA and blas::inputB, where up to 32 rows and 32
/// columns cross.
double sampledError(const blas::Parameters& product, const Buffer& c, const std::stop_token& stop);

}  // namespace wg::dgemm
