#pragma once

#include <cstdint>

#include "gpu/benchmarks/memory.h"

namespace wg::cpu {

/// A stretch of the memory benchmark's arrays. Its ends are multiples of memory::elementMultiple.
struct MemoryStretch {
    memory::Operation operation;
    void* a;
    const void* b;
    const void* c;
    std::uint64_t begin;
    std::uint64_t end;
    /// Store past the caches. An ordinary store first reads its line, which costs bandwidth that is not counted.
    bool streaming;
};

/// Goes over the stretch `passes` times with the processor's widest vectors. Returns the sum that Read makes.
std::uint32_t runMemoryKernel(const MemoryStretch& stretch, std::uint64_t passes);

}  // namespace wg::cpu
