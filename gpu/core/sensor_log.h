#pragma once

#include <optional>
#include <vector>

#include "gpu/core/sensors.h"
#include "gpu/core/stopwatch.h"

namespace wg {

/// A run's sensor readings. The runner asks for them between batches, so no reading overlaps timed work.
class SensorLog {
public:
    /// `sensors` may be null.
    explicit SensorLog(Sensors* sensors) : sensors_(sensors) {}

    /// Reads the sensors, unless the latest reading is still fresh: four times a second, and less often where a
    /// slow driver would otherwise take more than 0.4% of the run's time.
    void poll(const Clock& elapsed);

    [[nodiscard]] std::optional<SensorReading> latest() const;
    [[nodiscard]] const std::vector<SensorReading>& readings() const { return readings_; }

private:
    Sensors* sensors_;
    std::optional<SensorReading> latest_;
    std::vector<SensorReading> readings_;
    Seconds due_{};
    Seconds keptEvery_{};
};

}  // namespace wg
