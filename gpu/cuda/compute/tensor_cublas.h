#pragma once

#include <memory>

#include "gpu/benchmarks/tensor.h"
#include "gpu/core/workload.h"
#include "gpu/cuda/context.h"

namespace wg::cuda {

/// One large product by cuBLASLt, which unlike cuBLAS proper has every mode.
std::unique_ptr<Workload> makeCublasTensor(Context& context, const Request& request, tensor::Mode mode);

}  // namespace wg::cuda
