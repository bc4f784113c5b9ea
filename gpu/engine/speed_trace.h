#pragma once

#include <vector>

#include "gpu/core/result.h"

namespace wg {

/// Speed over a run of any length, in bounded memory: its stretches begin a second long, and double when too many.
class SpeedTrace {
public:
    /// `work` was finished at `now`, and took the device `busy`.
    void add(Seconds now, double work, Seconds busy);

    [[nodiscard]] bool empty() const { return stretches_.empty(); }

    /// Over the last stretch, and the others that end later than `moment`. The trace must not be empty.
    [[nodiscard]] double speedSince(Seconds moment) const;

    /// Sets the samples to each stretch's speed, and the timeline to its times.
    void writeTo(Result& result) const;

private:
    struct Stretch {
        Span span;
        double work = 0;
        Seconds busy{};

        void extend(const Stretch& next);
    };

    std::vector<Stretch> stretches_;
    Seconds length_{1};
};

}  // namespace wg
