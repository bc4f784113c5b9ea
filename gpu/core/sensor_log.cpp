#include "gpu/core/sensor_log.h"

#include <algorithm>

namespace wg {

void SensorLog::poll(const Clock& elapsed) {
    constexpr double greatestCost = 0.004;
    constexpr Seconds shortestInterval = 250_ms;
    // The stability test's guard against heat must not wait longer.
    constexpr Seconds longestInterval{3};
    constexpr std::size_t mostKept = 1024;
    const Seconds now = elapsed();
    if (sensors_ == nullptr || now < due_) {
        return;
    }
    latest_ = sensors_->read();
    latest_->at = now;
    due_ = now + std::clamp((elapsed() - now) / greatestCost, shortestInterval, longestInterval);
    if (readings_.empty() || now - readings_.back().at >= keptEvery_) {
        readings_.push_back(*latest_);
    }
    // An hour's run keeps as many readings as a few minutes' do, further apart.
    if (readings_.size() >= mostKept) {
        std::erase_if(readings_, [index = 0](const SensorReading&) mutable { return index++ % 2 == 1; });
        keptEvery_ = (now - readings_.front().at) / static_cast<double>(readings_.size());
    }
}

std::optional<SensorReading> SensorLog::latest() const {
    return latest_;
}

}  // namespace wg
