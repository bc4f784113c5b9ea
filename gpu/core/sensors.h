#pragma once

#include <optional>
#include <set>

#include "gpu/core/device_info.h"

namespace wg {

enum class Throttle { Power, Heat, Hardware };

inline constexpr Names<Throttle, 3> throttleNames{
    {{Throttle::Power, "power", translatable("power limit")},
     {Throttle::Heat, "heat", translatable("temperature")},
     {Throttle::Hardware, "hardware", translatable("hardware brake")}}};

/// A card's state at one moment. Any sensor may be missing.
struct SensorReading {
    Seconds at{};  ///< Since the run began.
    std::optional<Hertz> coreClock;
    std::optional<Hertz> memoryClock;
    std::optional<Celsius> temperature;
    std::optional<Celsius> slowdownTemperature;
    std::optional<Watts> power;
    std::optional<Watts> powerLimit;
    std::optional<std::set<Throttle>> throttles;  ///< An empty set: the card said that nothing holds it back.
    std::optional<int> performanceState;          ///< 0 is the fastest.
    std::optional<PcieLink> link;
    std::optional<double> busyShare;       ///< Of the recent past, in which any program had a kernel running.
    std::optional<int> computingPrograms;  ///< Warpgauge among them, once it has opened the card.

    bool operator==(const SensorReading&) const = default;
};

class Sensors {
public:
    virtual ~Sensors() = default;
    [[nodiscard]] virtual SensorReading read() = 0;
};

}  // namespace wg
