#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <stop_token>
#include <type_traits>
#include <utility>
#include <vector>

#include "gpu/core/problems.h"
#include "gpu/cpu/steps.h"

namespace wg::cpu {

template <class Key>
struct SortArrays {
    Key* keys;
    std::uint32_t* values;  ///< Null when keys are sorted alone.
};

/// A least-significant-digit radix sort, the algorithm that Thrust and CUB use, a byte at a time.
template <class Key>
class RadixSort {
public:
    RadixSort(int threads, std::uint64_t elements, std::stop_token stop)
        : threads_(threads),
          elements_(elements),
          stop_(std::move(stop)),
          places_(static_cast<std::size_t>(threads)) {}

    /// Keys have an even number of bytes, so the answer ends up back in `data`. Returns the time of timeSteps.
    Seconds sort(SortArrays<Key> data, SortArrays<Key> scratch) {
        const auto counting = [](std::uint64_t step) { return step % 2 == 0; };
        const auto work = [&](std::uint64_t step, int member) {
            const Share share = shareOf(member, threads_, elements_, 1);
            const auto shift = static_cast<unsigned>(step / 2 * 8);
            if (stop_.stop_requested()) {
                return;
            }
            counting(step) ? count(share, data, shift) : scatter(share, data, scratch, shift);
        };
        const Seconds time = timeSteps(threads_, 2 * sizeof(Key), work, [&](std::uint64_t step) {
            counting(step) ? turnCountsIntoPlaces() : std::swap(data, scratch);
        });
        throwIfStopped(stop_);
        return time;
    }

private:
    static constexpr std::size_t digits = 256;
    static constexpr std::uint64_t stopInterval = 1U << 20U;
    using Places = std::array<std::uint32_t, digits>;

    static std::size_t digitOf(Key key, unsigned shift) {
        if constexpr (std::is_same_v<Key, float>) {
            // Flips the sign bit, and every other bit of a negative number, so that the bits order as the floats
            // do.
            const auto bits = std::bit_cast<std::uint32_t>(key);
            return ((bits ^ ((0U - (bits >> 31U)) | 0x80000000U)) >> shift) % digits;
        } else {
            return (key >> shift) % digits;
        }
    }

    void count(Share share, SortArrays<Key> data, unsigned shift) {
        Places counts{};
        for (std::uint64_t i = share.begin; i < share.end; ++i) {
            ++counts[digitOf(data.keys[i], shift)];
        }
        places_[static_cast<std::size_t>(share.member)] = counts;
    }

    void turnCountsIntoPlaces() {
        std::uint32_t place = 0;
        for (std::size_t digit = 0; digit < digits; ++digit) {
            for (Places& member : places_) {
                place += std::exchange(member[digit], place);
            }
        }
    }

    void scatter(Share share, SortArrays<Key> from, SortArrays<Key> to, unsigned shift) const {
        Places places = places_[static_cast<std::size_t>(share.member)];
        for (std::uint64_t begin = share.begin; begin < share.end && !stop_.stop_requested();
             begin += stopInterval) {
            const std::uint64_t end = std::min(begin + stopInterval, share.end);
            for (std::uint64_t i = begin; i < end; ++i) {
                const std::uint32_t place = places[digitOf(from.keys[i], shift)]++;
                to.keys[place] = from.keys[i];
                if (from.values != nullptr) {
                    to.values[place] = from.values[i];
                }
            }
        }
    }

    int threads_;
    std::uint64_t elements_;
    std::stop_token stop_;
    std::vector<Places> places_;
};

}  // namespace wg::cpu
