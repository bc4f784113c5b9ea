#pragma once

#include <span>

// Each function needs at least one sample.
namespace wg {

/// Interpolates linearly between the two nearest ranks. `share` runs from 0, the least, to 1, the greatest.
double quantile(std::span<const double> samples, double share);

double median(std::span<const double> samples);

/// Half the interquartile range over the median: about half the samples lie within this share of the median.
/// Unlike a standard deviation, one interruption by the desktop does not move it.
double relativeSpread(std::span<const double> samples);

}  // namespace wg
