#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "gpu/core/buffer.h"
#include "gpu/core/result.h"

namespace wg {

/// No single launch may be planned to last longer. Windows resets a display GPU after 2 s, so a card may run at
/// a twentieth of its rated speed, as it does when it wakes from idle, and still stay clear.
inline constexpr Seconds launchBudget = 50_ms;

struct MemoryAmounts {
    Bytes device;
    Bytes host;
};

/// What a back end is given to make a workload from.
struct Request {
    Case parameters;
    DeviceInfo device;
    MemoryAmounts available;    ///< What a case may take, leaving room for the desktop.
    bool sharesMemory = false;  ///< The device's memory is the host's.
    std::stop_token stop;

    /// Call before allocating. Throws Skipped, with the bytes needed and free, where the case does not fit.
    void require(MemoryAmounts needed) const;
};

/// One case on one device. Its constructor prepares the inputs. It owns its buffers, and never decides how long
/// to run or prints. Anything of it that may take long calls throwIfStopped.
class Workload {
public:
    virtual ~Workload() = default;

    /// Does the case's work `repetitions` times, waits for it, and returns the time that the work alone took.
    virtual Seconds run(std::uint64_t repetitions) = 0;

    /// What `run` writes and `verify` reads. The runner poisons these between warm-up and samples, so every
    /// `run` must write them afresh.
    virtual std::vector<Buffer*> outputs() = 0;

    /// Checks the last `run` by an independent route. Throws WrongAnswer.
    virtual void verify() = 0;

    /// Where the spec has `laps`: makes the next repetition the first of a lap.
    virtual void rewind() {}

    /// Adds what only the workload knows to a verified result: an error, details, a note, a timeline.
    virtual void annotate(Result& /*result*/) {}
};

}  // namespace wg
