#include "gpu/benchmarks/sort.h"

#include <optional>

#include "gpu/core/host_buffer.h"
#include "gpu/core/stopwatch.h"
#include "gpu/cpu/radix_sort.h"
#include "gpu/cpu/workloads.h"

namespace wg::cpu {
namespace {

template <class Key>
struct SortStorage {
    explicit SortStorage(const sort::Parameters& parameters)
        : keys(parameters.elements), values(parameters.values()) {}

    [[nodiscard]] SortArrays<Key> arrays() const {
        return {keys.data(), values.elements() > 0 ? values.data() : nullptr};
    }

    HostBuffer<Key> keys;
    HostBuffer<std::uint32_t> values;
};

template <class Key>
class SortWorkload final : public Workload {
public:
    SortWorkload(int threads, const sort::Parameters& parameters, const std::stop_token& stop)
        : parameters_(parameters), stop_(stop), data_(parameters), sorter_(threads, parameters.elements, stop) {
        if (parameters.method == sort::Method::Preallocated) {
            scratch_.emplace(parameters);
        }
    }

    Seconds run(std::uint64_t repetitions) override {
        Seconds total{};
        for (std::uint64_t i = 0; i < repetitions; ++i) {
            fillBuffer(data_.keys, stop_, sort::UnsortedKeys<Key>{});
            fillBuffer(data_.values, stop_, sort::UnsortedValues{});
            total += scratch_ ? sorter_.sort(data_.arrays(), scratch_->arrays()) : sortAllocating();
        }
        return total;
    }

    std::vector<Buffer*> outputs() override { return {&data_.keys, &data_.values}; }
    void verify() override { sort::verify(parameters_, data_.keys, data_.values, stop_); }

private:
    Seconds sortAllocating() {
        return timeOnHost([this] {
            const SortStorage<Key> fresh(parameters_);
            sorter_.sort(data_.arrays(), fresh.arrays());
        });
    }

    sort::Parameters parameters_;
    std::stop_token stop_;
    SortStorage<Key> data_;
    std::optional<SortStorage<Key>> scratch_;
    RadixSort<Key> sorter_;
};

}  // namespace

std::unique_ptr<Workload> makeSort(Context& context, const Request& request) {
    constexpr std::uint64_t elementsPerThread = 1U << 15U;
    const sort::Parameters parameters(request.parameters);
    request.require({.device = parameters.dataSize() * 2});
    const int useful = threadsWorthWaking(context.threads, parameters.elements, elementsPerThread);
    const int threads = parameters.method == sort::Method::Classic ? 1 : useful;
    return sort::withKeyType(parameters.keyType, [&](auto key) -> std::unique_ptr<Workload> {
        return std::make_unique<SortWorkload<decltype(key)>>(threads, parameters, request.stop);
    });
}

}  // namespace wg::cpu
