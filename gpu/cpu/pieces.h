#pragma once

#include <atomic>
#include <vector>

#include "gpu/core/stopwatch.h"
#include "gpu/cpu/team.h"

namespace wg::cpu {

/// Calls `work(piece)` once for each piece. A thread takes the next when it is free, so fast cores do not wait for
/// slow ones. The time runs from the first piece to the last: on a busy computer, gathering the threads before and
/// after may take a thousand times as long as the work. There is at least one piece, and `work` must not throw.
template <class Work>
Seconds timePieces(int threads, std::uint64_t pieces, Work work) {
    std::atomic<std::uint64_t> next = 0;
    std::vector<Seconds> starts(static_cast<std::size_t>(threads), Seconds::max());
    std::vector<Seconds> ends(starts.size(), Seconds::min());
    shareOut(threads, pieces, 1, [&](Share share) {
        const Seconds start = steadyTime();
        std::uint64_t piece = next++;
        if (piece >= pieces) {
            return;
        }
        for (; piece < pieces; piece = next++) {
            work(piece);
        }
        const auto member = static_cast<std::size_t>(share.member);
        ends[member] = steadyTime();
        starts[member] = start;
    });
    return std::ranges::max(ends) - std::ranges::min(starts);
}

}  // namespace wg::cpu
