#include "gpu/benchmarks/transfer.h"

#include <future>

#include "gpu/core/host_buffer.h"
#include "gpu/opencl/buffers.h"
#include "gpu/opencl/workloads.h"

namespace wg::opencl {
namespace {

using transfer::Direction;

/// Copies in one direction, in a queue of their own.
class Lane {
public:
    Lane(const Context& context, Direction direction, const transfer::Parameters& parameters,
         const Request& request)
        : direction_(direction),
          seed_(direction == Direction::ToHost ? Seed::Second : Seed::First),
          piece_(direction == Direction::OnDevice ? bytesPerLaunch(request.device) / 2 : linkPiece),
          stop_(request.stop),
          queue_(context.handle(), context.device()),
          onDevice_(context, parameters.bytes) {
        if (direction == Direction::OnDevice) {
            otherHandle_ = makeOtherEnd<DeviceBuffer>(context, parameters.bytes).handle();
        } else if (parameters.hostMemory == transfer::HostMemory::Pinned) {
            address_ = makeOtherEnd<PinnedBuffer>(context, parameters.bytes).data();
        } else {
            address_ = makeOtherEnd<HostBuffer<std::byte>>(parameters.bytes.count()).data();
        }
        transfer::fillSource(direction == Direction::ToHost ? onDevice_ : *otherEnd_, seed_, stop_);
    }
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;
    /// After a Stop or a failure, queued copies may still use the host's memory.
    ~Lane() { (void)clFinish(queue_); }

    /// Waits for the copies.
    void copy(std::uint64_t repetitions) const {
        const std::uint64_t size = onDevice_.size().count();
        for (std::uint64_t i = 0; i < repetitions; ++i) {
            for (std::uint64_t offset = 0; offset < size; offset += piece_.count()) {
                throwIfStopped(stop_);
                check(enqueue(offset, std::min(piece_.count(), size - offset)), "copying");
            }
        }
        queue_.wait();
    }

    [[nodiscard]] Buffer* destination() { return direction_ == Direction::ToHost ? otherEnd_.get() : &onDevice_; }
    void verify() { transfer::verifyCopy(*destination(), seed_, stop_); }

private:
    /// A quarter of a second on the narrowest link, PCIe 1.0 x1.
    static constexpr Bytes linkPiece = 64_MiB;

    template <class Storage, class... Arguments>
    Storage& makeOtherEnd(const Arguments&... arguments) {
        otherEnd_ = std::make_unique<Storage>(arguments...);
        return static_cast<Storage&>(*otherEnd_);
    }

    [[nodiscard]] cl_int enqueue(std::uint64_t offset, std::uint64_t length) const {
        cl_mem memory = onDevice_.handle();
        switch (direction_) {
            case Direction::OnDevice:
                return clEnqueueCopyBuffer(queue_, otherHandle_, memory, offset, offset, length, 0, nullptr,
                                           nullptr);
            case Direction::ToHost:
                return clEnqueueReadBuffer(queue_, memory, CL_FALSE, offset, length, address_ + offset, 0, nullptr,
                                           nullptr);
            default:
                return clEnqueueWriteBuffer(queue_, memory, CL_FALSE, offset, length, address_ + offset, 0, nullptr,
                                            nullptr);
        }
    }

    Direction direction_;
    Seed seed_;
    Bytes piece_;
    std::stop_token stop_;
    Queue queue_;
    DeviceBuffer onDevice_;
    std::unique_ptr<Buffer> otherEnd_;
    std::byte* address_ = nullptr;  ///< Of the other end, if that is on the host.
    cl_mem otherHandle_ = nullptr;  ///< Of the other end, if that is on the device too.
};

class TransferWorkload final : public Workload {
public:
    TransferWorkload(const Context& context, const transfer::Parameters& parameters, const Request& request)
        : lane_(context, parameters.direction == Direction::Both ? Direction::ToDevice : parameters.direction,
                parameters, request) {
        if (parameters.direction == Direction::Both) {
            returnLane_.emplace(context, Direction::ToHost, parameters, request);
        }
    }

    /// A driver may stage a pageable copy in the calling thread, so each direction has a thread.
    Seconds run(std::uint64_t repetitions) override {
        return timeOnHost([&] {
            std::future<void> returning;
            if (returnLane_) {
                returning = std::async(std::launch::async, [&] { returnLane_->copy(repetitions); });
            }
            lane_.copy(repetitions);
            if (returning.valid()) {
                returning.get();
            }
        });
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
    Lane lane_;
    std::optional<Lane> returnLane_;
};

}  // namespace

std::unique_ptr<Workload> makeTransfer(OpenedDevice& device, const Request& request) {
    const transfer::Parameters parameters(request.parameters);
    const Bytes size = parameters.bytes;
    // Some drivers also give a pinned buffer a twin on the device.
    switch (parameters.direction) {
        case Direction::OnDevice: request.require({.device = size * 2}); break;
        case Direction::Both: request.require({.device = size * 4, .host = size * 2}); break;
        default: request.require({.device = size * 2, .host = size});
    }
    return std::make_unique<TransferWorkload>(device.context, parameters, request);
}

}  // namespace wg::opencl
