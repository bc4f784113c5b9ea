#pragma once

#include <cstdint>

#include "gpu/benchmarks/peak.h"

namespace wg::cpu {

/// How many chains one core holds in its registers at a time.
std::uint64_t chainsPerGroup(peak::Type type);

/// Takes one group of chains through `rounds` rounds, with the processor's widest vectors.
/// `type` is F32, F64, I32 or Special.
void runChainGroup(peak::Type type, const void* starts, void* ends, std::uint32_t rounds);

}  // namespace wg::cpu
