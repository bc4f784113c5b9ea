#pragma once

#include <memory>

#include "gpu/core/backend.h"

namespace wg::cpu {

std::unique_ptr<Backend> makeBackend();

}  // namespace wg::cpu
