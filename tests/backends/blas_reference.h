#pragma once

#include <string_view>
#include <vector>

#include "gpu/benchmarks/blas.h"
#include "gpu/core/backend.h"

// The routines by their textbook definitions. Nothing here uses the product's own check of an answer.
namespace wg::test {

inline const std::vector<std::string_view> vectorRoutines{"copy", "axpy", "dot"};
inline const std::vector<std::string_view> gemvRoutines{"gemv-n", "gemv-t"};
inline const std::vector<std::string_view> gemmRoutines{"gemm-nn", "gemm-nt", "gemm-tn", "gemm-tt"};

Case blasCase(std::string_view routine, std::string_view precision, std::string_view implementation,
              blas::Shape shape);

/// Every routine at sides of 1, one short of and one past common tiles and vectors, and exactly on them.
std::vector<Case> edgeCases(std::string_view precision, std::string_view implementation, bool gemmOnly = false);

/// What c holds after one repetition.
std::vector<double> textbookAnswer(const Case& parameters);

/// Runs the case once, on a poisoned output, and compares every element with textbookAnswer.
void expectTextbookAnswer(Workload& workload, const Case& parameters);
void expectTextbookAnswer(Device& device, const DeviceInfo& info, const Case& parameters);

Request roomyRequest(const DeviceInfo& info, const Case& parameters);

}  // namespace wg::test
