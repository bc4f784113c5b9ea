#pragma once

#include <algorithm>
#include <future>
#include <optional>

#include "gpu/benchmarks/transfer.h"
#include "gpu/core/stopwatch.h"
#include "gpu/core/workload.h"

// What the transfer workloads of all back ends have in common.
namespace wg::transfer {

/// The copies of one direction: what they hold, and how they are cut up. A back end adds the two ends.
class Copies {
public:
    /// `perLaunch` is what the device may stream through its memory within launchBudget.
    Copies(Direction direction, Bytes size, Bytes perLaunch, std::stop_token stop)
        : size_(size.count()),
          piece_((direction == Direction::OnDevice ? perLaunch / 2 : linkPiece).count()),
          seed_(direction == Direction::ToHost ? Seed::Second : Seed::First),
          stop_(std::move(stop)) {}

    void fill(Buffer& source) const { fillSource(source, seed_, stop_); }
    void verify(const Buffer& destination) const { verifyCopy(destination, seed_, stop_); }

    /// Calls `copy(offset, length)` for each piece of each repetition.
    template <class Copy>
    void inPieces(std::uint64_t repetitions, Copy copy) const {
        for (std::uint64_t i = 0; i < repetitions; ++i) {
            for (std::uint64_t offset = 0; offset < size_; offset += piece_) {
                throwIfStopped(stop_);
                copy(offset, std::min(piece_, size_ - offset));
            }
        }
    }

private:
    /// A quarter of a second on the narrowest link, PCIe 1.0 x1.
    static constexpr Bytes linkPiece = 64_MiB;

    std::uint64_t size_;
    std::uint64_t piece_;
    Seed seed_;
    std::stop_token stop_;
};

/// One `Lane` of copies, and for Direction::Both a second one that returns to the host. A lane is made from its
/// direction, the parameters and `more`, and has `destination()` and `verify()`.
template <class Lane>
class LanesWorkload : public Workload {
public:
    template <class... More>
    explicit LanesWorkload(const Parameters& parameters, const More&... more)
        : lane_(parameters.direction == Direction::Both ? Direction::ToDevice : parameters.direction, parameters,
                more...) {
        if (parameters.direction == Direction::Both) {
            returnLane_.emplace(Direction::ToHost, parameters, more...);
        }
    }

    std::vector<Buffer*> outputs() override {
        std::vector<Buffer*> buffers{lane_.destination()};
        if (returnLane_) {
            buffers.push_back(returnLane_->destination());
        }
        return buffers;
    }

    void verify() override {
        lane_.verify();
        if (returnLane_) {
            returnLane_->verify();
        }
    }

protected:
    /// A driver stages a pageable copy in the calling thread, so `back` gets a thread of its own. It is called only
    /// where there is a second lane. Each must wait for its copies.
    template <class Out, class Back>
    Seconds timeOnThreads(Out out, Back back) {
        return timeOnHost([&] {
            std::future<void> returning = returnLane_ ? std::async(std::launch::async, back) : std::future<void>();
            out();
            if (returning.valid()) {
                returning.get();
            }
        });
    }

    Lane lane_;
    std::optional<Lane> returnLane_;
};

}  // namespace wg::transfer
