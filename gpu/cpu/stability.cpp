#include "gpu/benchmarks/stability/patterns.h"
#include "gpu/benchmarks/stability/spec.h"
#include "gpu/core/host_buffer.h"
#include "gpu/cpu/workloads.h"

namespace wg::cpu {

std::unique_ptr<Workload> makeStability(Context& context, const Request& request) {
    if (stability::testOf(request.parameters) == stability::Test::Load) {
        return makePeak(context, stability::asPeakRequest(request));
    }
    return stability::makeHostPatternTest(
        request, [](Bytes size) { return std::make_unique<HostBuffer<std::byte>>(size.count()); });
}

}  // namespace wg::cpu
