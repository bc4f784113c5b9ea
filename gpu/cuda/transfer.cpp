#include "gpu/benchmarks/transfer.h"

#include <future>

#include "gpu/core/stopwatch.h"
#include "gpu/cuda/workloads.h"

namespace wg::cuda {
namespace {

using transfer::Direction;
using transfer::HostMemory;

/// One end of a copy.
struct Endpoint {
    template <class Storage>
    static Endpoint make(Bytes size) {
        auto storage = std::make_unique<Storage>(size.count());
        std::byte* address = storage->data();
        return {std::move(storage), address};
    }

    std::unique_ptr<Buffer> buffer;
    std::byte* address;
};

/// Copies in one direction, in a stream of their own.
class Lane {
public:
    Lane(cudaMemcpyKind kind, const transfer::Parameters& parameters, const Request& request)
        : kind_(kind),
          seed_(kind == cudaMemcpyHostToDevice ? Seed::First : Seed::Second),
          piece_(kind == cudaMemcpyDeviceToDevice ? bytesPerLaunch(request.device) / 2 : linkPiece),
          stop_(request.stop),
          source_(endpoint(kind == cudaMemcpyHostToDevice, parameters)),
          destination_(endpoint(kind == cudaMemcpyDeviceToHost, parameters)) {
        transfer::fillSource(*source_.buffer, seed_, stop_);
    }

    void copy(cudaStream_t stream, std::uint64_t repetitions) const {
        const std::uint64_t size = source_.buffer->size().count();
        for (std::uint64_t i = 0; i < repetitions; ++i) {
            for (std::uint64_t offset = 0; offset < size; offset += piece_.count()) {
                throwIfStopped(stop_);
                const std::uint64_t length = std::min(piece_.count(), size - offset);
                check(
                    cudaMemcpyAsync(destination_.address + offset, source_.address + offset, length, kind_, stream),
                    "copying");
            }
        }
    }

    [[nodiscard]] Buffer* destination() const { return destination_.buffer.get(); }
    void verify() const { transfer::verifyCopy(*destination_.buffer, seed_, stop_); }

private:
    /// A quarter of a second on the narrowest link, PCIe 1.0 x1.
    static constexpr Bytes linkPiece = 64_MiB;

    [[nodiscard]] Endpoint endpoint(bool onHost, const transfer::Parameters& parameters) const {
        throwIfStopped(stop_);
        if (!onHost) {
            return Endpoint::make<DeviceBuffer<std::byte>>(parameters.bytes);
        }
        return parameters.hostMemory == HostMemory::Pinned
                   ? Endpoint::make<PinnedBuffer<std::byte>>(parameters.bytes)
                   : Endpoint::make<HostBuffer<std::byte>>(parameters.bytes);
    }

    cudaMemcpyKind kind_;
    Seed seed_;
    Bytes piece_;
    std::stop_token stop_;
    Endpoint source_;
    Endpoint destination_;
};

cudaMemcpyKind firstKind(Direction direction) {
    return direction == Direction::OnDevice ? cudaMemcpyDeviceToDevice
           : direction == Direction::ToHost ? cudaMemcpyDeviceToHost
                                            : cudaMemcpyHostToDevice;
}

class TransferWorkload final : public Workload {
public:
    TransferWorkload(Context& context, const transfer::Parameters& parameters, const Request& request)
        : context_(context),
          staged_(parameters.hostMemory == HostMemory::Pageable && parameters.direction != Direction::OnDevice),
          lane_(firstKind(parameters.direction), parameters, request) {
        if (parameters.direction == Direction::Both) {
            returnLane_.emplace(cudaMemcpyDeviceToHost, parameters, request);
        }
    }

    Seconds run(std::uint64_t repetitions) override {
        return staged_ ? runStaged(repetitions) : runQueued(repetitions);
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

private:
    Seconds runQueued(std::uint64_t repetitions) {
        return context_.timeQueued([&] {
            if (!returnLane_) {
                lane_.copy(context_.stream(), repetitions);
                return;
            }
            fork_.record(context_.stream());
            fork_.holdBack(returnStream_);
            for (std::uint64_t i = 0; i < repetitions; ++i) {
                lane_.copy(context_.stream(), 1);
                returnLane_->copy(returnStream_, 1);
            }
            join_.record(returnStream_);
            join_.holdBack(context_.stream());
        });
    }

    /// The calling thread does half the work of a pageable copy, so the host times it, and each direction needs
    /// a thread.
    Seconds runStaged(std::uint64_t repetitions) {
        int device = 0;
        check(cudaGetDevice(&device), "finding the current device");
        return timeOnHost([&] {
            std::future<void> returning;
            if (returnLane_) {
                returning = std::async(std::launch::async, [&] {
                    check(cudaSetDevice(device), "choosing the device");
                    returnLane_->copy(returnStream_, repetitions);
                    returnStream_.wait();
                });
            }
            lane_.copy(context_.stream(), repetitions);
            context_.stream().wait();
            if (returning.valid()) {
                returning.get();
            }
        });
    }

    Context& context_;
    bool staged_;
    Lane lane_;
    std::optional<Lane> returnLane_;
    Stream returnStream_;
    Event fork_;
    Event join_;
};

}  // namespace

std::unique_ptr<Workload> makeTransfer(Context& context, const Request& request) {
    const transfer::Parameters parameters(request.parameters);
    const Bytes size = parameters.bytes;
    switch (parameters.direction) {
        case Direction::OnDevice: request.require({.device = size * 2}); break;
        case Direction::Both: request.require({.device = size * 2, .host = size * 2}); break;
        default: request.require({.device = size, .host = size});
    }
    return std::make_unique<TransferWorkload>(context, parameters, request);
}

}  // namespace wg::cuda
