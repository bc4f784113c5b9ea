#pragma once

#include "gpu/core/units.h"

namespace wg::smoke {

/// Where the time of one frame, or of several together, went.
struct StageTimes {
    Seconds simulation{};
    Seconds sort{};  ///< With handing the particles to OpenGL.
    Seconds drawing{};

    [[nodiscard]] Seconds total() const { return simulation + sort + drawing; }

    StageTimes& operator+=(const StageTimes& other) {
        simulation += other.simulation;
        sort += other.sort;
        drawing += other.drawing;
        return *this;
    }

    StageTimes operator/(double frames) const { return {simulation / frames, sort / frames, drawing / frames}; }
};

}  // namespace wg::smoke
