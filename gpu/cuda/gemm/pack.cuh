#pragma once

namespace wg::cuda {

/// Neighbouring elements that one instruction loads or stores.
template <class Real, int Width>
struct alignas(sizeof(Real) * Width) Pack {
    Real values[Width];
};

template <class Real>
inline constexpr int widestPack = 16 / sizeof(Real);

}  // namespace wg::cuda
