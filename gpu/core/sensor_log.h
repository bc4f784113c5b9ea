#pragma once

#include <optional>
#include <vector>

#include "gpu/core/sensors.h"

namespace wg {

/// A run's sensor readings. The runner asks for them between batches, so no reading overlaps timed work.
class SensorLog {
public:
    /// `sensors` may be null.
    explicit SensorLog(Sensors* sensors) : sensors_(sensors) {}

    /// Reads the sensors, unless the latest reading is still fresh.
    void poll(Seconds now);

    [[nodiscard]] std::optional<SensorReading> latest() const;
    [[nodiscard]] const std::vector<SensorReading>& readings() const { return readings_; }

private:
    Sensors* sensors_;
    std::optional<SensorReading> latest_;
    std::vector<SensorReading> readings_;
    Seconds keptEvery_{};
};

}  // namespace wg
