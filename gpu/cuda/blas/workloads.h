#pragma once

#include <memory>

#include "gpu/benchmarks/blas.h"
#include "gpu/cuda/context.h"

namespace wg::cuda {

std::unique_ptr<Workload> makeBlas(Context& context, const Request& request);
std::unique_ptr<Workload> makeDgemm(Context& context, const Request& request);

/// The part of makeBlas for COPY, AXPY, DOT and GEMV.
std::unique_ptr<Workload> makeVectorRoutine(Context& context, const Request& request);

}  // namespace wg::cuda
