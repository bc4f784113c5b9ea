#include "gpu/core/sensor_log.h"

namespace wg {

void SensorLog::poll(Seconds now) {
    constexpr Seconds interval = 250_ms;
    constexpr std::size_t mostKept = 1024;
    if (sensors_ == nullptr || (latest_ && now - latest_->at < interval)) {
        return;
    }
    latest_ = sensors_->read();
    latest_->at = now;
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
