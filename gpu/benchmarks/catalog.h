#pragma once

#include "gpu/core/benchmark_spec.h"

namespace wg {

const Catalog& standardCatalog();

}  // namespace wg
