#pragma once

#include <cstdint>

#include <cuda_runtime_api.h>

namespace wg::test {

/// Kernels that are meant to fill an array with RandomWords.
enum class Filler { Works, DoesNothing, GoesOutOfBounds };

void launchFiller(Filler filler, std::uint32_t* words, std::uint64_t count, cudaStream_t stream);

}  // namespace wg::test
