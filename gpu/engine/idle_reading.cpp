#include "gpu/engine/idle_reading.h"

#include <thread>

namespace wg {

SensorReading readIdle(Sensors& sensors, const std::stop_token& stop) {
    constexpr int looks = 20;
    constexpr Seconds pause = 100_ms;
    SensorReading reading = sensors.read();
    for (int look = 0; look < looks && reading.busyShare >= disturbingBusyShare && !stop.stop_requested(); ++look) {
        std::this_thread::sleep_for(pause);
        reading = sensors.read();
    }
    return reading;
}

}  // namespace wg
