#pragma once

#include <QString>

#include "gpu/core/run_record.h"
#include "gpu/engine/inventory.h"

namespace wg {

/// What a bug report needs: versions, every device's fields, the host, what could not be loaded and why, and the
/// cases of `run` that went wrong.
QString diagnostics(const Inventory& inventory, const RunRecord& run = {});

}  // namespace wg
