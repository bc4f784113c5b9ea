#pragma once

#include <deque>
#include <optional>

#include "ui/smoke/stage_times.h"

namespace wg::smoke {

/// Counts frames as NVIDIA's samples do: one over the mean frame time, refreshed once a second.
class FrameMeter {
public:
    static constexpr std::size_t framesKept = 120;

    struct Reading {
        double framesPerSecond = 0;
        StageTimes stages;    ///< Means.
        bool capped = false;  ///< Most frames were ready early, and waited for the display.
    };

    /// `whole` runs from the start of the frame to the start of the next.
    void add(const StageTimes& stages, Seconds whole, bool waited);

    /// Empty until a second's frames have been counted.
    [[nodiscard]] const std::optional<Reading>& reading() const { return reading_; }
    /// The times of the latest frames, oldest first.
    [[nodiscard]] const std::deque<Seconds>& recent() const { return recent_; }

private:
    struct Tally {
        int frames = 0;
        int waits = 0;
        Seconds time{};
        StageTimes stages;
    };

    Tally tally_;
    std::optional<Reading> reading_;
    std::deque<Seconds> recent_;
};

}  // namespace wg::smoke
