#include "gpu/cpu/vector_instructions.h"

#include <hwy/targets.h>

namespace wg::cpu {

std::string vectorInstructions() {
    const std::string name = hwy::TargetName(hwy::SupportedAndGeneratedTargets().front());
    return name.starts_with("AVX3") ? "AVX-512" : name;
}

}  // namespace wg::cpu
