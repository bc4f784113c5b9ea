#pragma once

#include <string>

#include "gpu/core/units.h"

namespace wg {

/// What programs could take now without pushing anything into swap.
Bytes freeHostMemory();

/// For drivers and libraries that have yet to start.
void setEnvironment(const std::string& name, const std::string& value);
void unsetEnvironment(const std::string& name);

}  // namespace wg
