#pragma once

#include <memory>
#include <type_traits>

#include "gpu/core/units.h"
#include "gpu/cuda/status.h"

namespace wg::cuda {

/// Releases a handle. That fails only on a lost device, which the next checked call reports.
template <auto Release>
struct ReleaseWith {
    template <class Pointer>
    void operator()(Pointer handle) const {
        (void)Release(handle);
    }
};

template <class Handle, auto Release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, ReleaseWith<Release>>;

class Stream {
public:
    Stream() {
        cudaStream_t stream = nullptr;
        check(cudaStreamCreate(&stream), "creating a stream");
        stream_.reset(stream);
    }

    operator cudaStream_t() const { return stream_.get(); }
    void wait() const { check(cudaStreamSynchronize(*this), "waiting for the device"); }

private:
    Owned<cudaStream_t, cudaStreamDestroy> stream_;
};

class Event {
public:
    Event() {
        cudaEvent_t event = nullptr;
        check(cudaEventCreate(&event), "creating an event");
        event_.reset(event);
    }

    void record(cudaStream_t stream) { check(cudaEventRecord(event_.get(), stream), "recording an event"); }

    /// Makes later work in `stream` wait for this event.
    void holdBack(cudaStream_t stream) const {
        check(cudaStreamWaitEvent(stream, event_.get()), "joining streams");
    }

    /// Waits for this event.
    [[nodiscard]] Seconds since(const Event& start) const {
        check(cudaEventSynchronize(event_.get()), "running the work");
        float milliseconds = 0;
        check(cudaEventElapsedTime(&milliseconds, start.event_.get(), event_.get()), "reading the timer");
        return 1_ms * milliseconds;
    }

private:
    Owned<cudaEvent_t, cudaEventDestroy> event_;
};

}  // namespace wg::cuda
