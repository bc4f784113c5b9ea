#pragma once

namespace wg {

/// The sum of two doubles, of which `low` holds what `high` could not: about 106 bits.
struct DoubleDouble {
    double high = 0;
    double low = 0;
};

/// base^exponent to about 100 bits, from products and square roots alone, so that it shares nothing with the
/// library that it checks. `base` is not zero, and is negative only with a whole exponent. The time grows with the
/// exponent's size and with the bits of its fraction.
DoubleDouble exactPower(double base, double exponent);

}  // namespace wg
