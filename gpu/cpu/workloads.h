#pragma once

#include <memory>

#include "gpu/core/workload.h"

namespace wg::cpu {

struct Context {
    int threads = 1;  ///< To use all cores.
};

std::unique_ptr<Workload> makeMemory(Context& context, const Request& request);
std::unique_ptr<Workload> makeLatency(Context& context, const Request& request);
std::unique_ptr<Workload> makeSort(Context& context, const Request& request);

}  // namespace wg::cpu
