#pragma once

#include <atomic>
#include <thread>
#include <vector>

#include "gpu/core/stopwatch.h"
#include "gpu/cpu/team.h"

namespace wg::cpu {

/// For work in which each step needs the whole of the one before. A step is `work(step, member)` for each member,
/// side by side, and then `finish(step)` once. Neither may throw.
///
/// Each thread keeps to its own member, whose data is in its cache, and then does those whose threads have not
/// come. So the time holds all waiting between steps, but, like that of timePieces, none for an absent thread.
template <class Work, class Finish>
Seconds timeSteps(int members, std::uint64_t steps, Work work, Finish finish) {
    struct alignas(64) Member {
        std::atomic<std::uint64_t> nextStep = 0;

        bool claim(std::uint64_t step) {
            return nextStep == step && nextStep.compare_exchange_strong(step, step + 1);
        }
    };
    std::vector<Member> team(static_cast<std::size_t>(members));
    std::atomic<std::uint64_t> current = 0;
    std::atomic<int> unfinished = members;
    std::atomic<bool> begun = false;
    Seconds start{};
    Seconds end{};

    shareOut(members, team.size(), 1, [&](Share own) {
        if (const Seconds arrival = steadyTime(); !begun.exchange(true)) {
            start = arrival;
        }
        for (std::uint64_t step = current; step < steps; step = current) {
            for (int turn = 0; turn < members; ++turn) {
                const int member = (own.member + turn) % members;
                if (!team[static_cast<std::size_t>(member)].claim(step)) {
                    continue;
                }
                work(step, member);
                if (--unfinished == 0) {
                    finish(step);
                    end = steadyTime();
                    unfinished = members;
                    ++current;
                }
            }
            while (current == step) {
                std::this_thread::yield();
            }
        }
    });
    return end - start;
}

}  // namespace wg::cpu
