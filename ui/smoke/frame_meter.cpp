#include "ui/smoke/frame_meter.h"

namespace wg::smoke {

void FrameMeter::add(const StageTimes& stages, Seconds whole, bool waited) {
    recent_.push_back(whole);
    if (recent_.size() > framesKept) {
        recent_.pop_front();
    }
    ++tally_.frames;
    tally_.waits += waited ? 1 : 0;
    tally_.time += whole;
    tally_.stages += stages;
    if (tally_.time >= Seconds(1)) {
        reading_ = {tally_.frames / tally_.time.count(), tally_.stages / tally_.frames,
                    2 * tally_.waits > tally_.frames};
        tally_ = {};
    }
}

}  // namespace wg::smoke
