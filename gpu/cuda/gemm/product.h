#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "gpu/benchmarks/random.h"

namespace wg::cuda {

WG_HOST_DEVICE constexpr int divideRoundingUp(int count, int divisor) {
    return (count + divisor - 1) / divisor;
}

WG_HOST_DEVICE constexpr int roundUp(int count, int multiple) {
    return divideRoundingUp(count, multiple) * multiple;
}

/// A factor of a product, seen as lines of k elements: the rows of op(A), or the columns of op(B).
/// Seen so, both factors are alike, and a transpose only changes which way memory runs.
template <class Real>
struct Factor {
    const Real* data = nullptr;
    std::int64_t stride = 0;  ///< BLAS's leading dimension.
    bool alongDepth = false;  ///< Memory runs along a line, rather than across the lines.

    WG_HOST_DEVICE const Real* at(int line, int depth) const {
        return data + (alongDepth ? line * stride + depth : depth * stride + line);
    }
};

template <class Real>
Factor<Real> leftFactor(const Real* data, std::int64_t stride, bool transposed) {
    return {data, stride, transposed};
}

template <class Real>
Factor<Real> rightFactor(const Real* data, std::int64_t stride, bool transposed) {
    return {data, stride, !transposed};
}

struct Sides {
    int m = 0;
    int n = 0;
    int k = 0;

    [[nodiscard]] double operations() const { return 2.0 * m * n * k; }
};

/// C = alpha op(A) op(B) + beta C, column-major, in the device's memory. Where beta is 0, C is not read.
template <class Real>
struct Product {
    Sides sides;
    Factor<Real> a;
    Factor<Real> b;
    Real* c = nullptr;
    std::int64_t strideC = 0;
    Real alpha = 1;
    Real beta = 0;

    /// Completes one element of C, given that element of op(A) op(B).
    WG_HOST_DEVICE void finish(int row, int column, Real sum) const {
        Real& element = c[column * strideC + row];
        element = beta == 0 ? alpha * sum : alpha * sum + beta * element;
    }
};

/// Smaller products that, done in order, equal `whole`. The longest side is halved until `smallEnough(sides)`.
/// Cuts fall between tiles, so no side is cut below the largest tile.
template <class Real, class SmallEnough>
std::vector<Product<Real>> cutIntoPieces(const Product<Real>& whole, SmallEnough smallEnough) {
    constexpr int grain = 256;
    Sides piece = whole.sides;
    while (!smallEnough(piece) && std::max({piece.m, piece.n, piece.k}) > grain) {
        int& longest = piece.k >= std::max(piece.m, piece.n) ? piece.k : piece.n >= piece.m ? piece.n : piece.m;
        longest = roundUp(divideRoundingUp(longest, 2), grain);
    }
    const auto [m, n, k] = whole.sides;
    std::vector<Product<Real>> pieces;
    for (int column = 0; column < n; column += piece.n) {
        for (int row = 0; row < m; row += piece.m) {
            for (int depth = 0; depth < k; depth += piece.k) {
                Product<Real>& part = pieces.emplace_back(whole);
                part.sides = {std::min(piece.m, m - row), std::min(piece.n, n - column),
                              std::min(piece.k, k - depth)};
                part.a.data = whole.a.at(row, depth);
                part.b.data = whole.b.at(column, depth);
                part.c += column * whole.strideC + row;
                part.beta = depth == 0 ? whole.beta : 1;
            }
        }
    }
    return pieces;
}

}  // namespace wg::cuda
