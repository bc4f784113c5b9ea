#pragma once

#include <stop_token>

#include "gpu/core/sensors.h"

namespace wg {

/// A card that is this busy before a run has more to do than to draw a desktop.
inline constexpr double disturbingBusyShare = 0.5;

/// The card's state before a run. Its busy share looks back over as much as a second, in which an earlier run of
/// Warpgauge may have ended, so a busy card is given two seconds to fall idle.
SensorReading readIdle(Sensors& sensors, const std::stop_token& stop);

}  // namespace wg
