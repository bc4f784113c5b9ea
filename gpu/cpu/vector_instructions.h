#pragma once

#include <string>

namespace wg::cpu {

/// The widest vector instructions that this processor has and this build can use: "AVX2", "AVX-512", "NEON".
std::string vectorInstructions();

}  // namespace wg::cpu
