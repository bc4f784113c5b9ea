#pragma once

#include <algorithm>
#include <cstdint>

namespace wg::cpu {

/// One thread's part of an array.
struct Share {
    int member = 0;
    std::uint64_t begin = 0;
    std::uint64_t end = 0;
};

/// Splits `elements` into `members` shares that begin on multiples of `multiple`, and calls `work(share)` for
/// each on a thread of its own. `work` must not throw.
template <class Work>
void shareOut(int members, std::uint64_t elements, std::uint64_t multiple, Work work) {
    const std::uint64_t groups = (elements + multiple - 1) / multiple;
    const auto boundary = [&](int member) {
        return std::min(
            elements, groups * static_cast<std::uint64_t>(member) / static_cast<std::uint64_t>(members) * multiple);
    };
#pragma omp parallel for num_threads(members) schedule(static, 1)
    for (int member = 0; member < members; ++member) {
        work(Share{member, boundary(member), boundary(member + 1)});
    }
}

}  // namespace wg::cpu
