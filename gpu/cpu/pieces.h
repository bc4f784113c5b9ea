#pragma once

#include <atomic>
#include <vector>

#include "gpu/core/stopwatch.h"
#include "gpu/cpu/team.h"

namespace wg::cpu {

/// Calls `work(piece)` once for each piece. A thread takes the next when it is free, so fast cores do not wait for
/// slow ones. The time ends with the last piece: on a busy computer, waiting for a thread that came too late to
/// get one may take a thousand times as long as the work. `work` must not throw.
template <class Work>
Seconds timePieces(int threads, std::uint64_t pieces, Work work) {
    std::atomic<std::uint64_t> next = 0;
    std::vector<Seconds> finished(static_cast<std::size_t>(threads));
    const Seconds start = steadyTime();
    shareOut(threads, pieces, 1, [&](Share share) {
        std::uint64_t piece = next++;
        if (piece >= pieces) {
            return;
        }
        for (; piece < pieces; piece = next++) {
            work(piece);
        }
        finished[static_cast<std::size_t>(share.member)] = steadyTime() - start;
    });
    return std::ranges::max(finished);
}

}  // namespace wg::cpu
