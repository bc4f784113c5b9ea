#pragma once

#include "app/history/history.h"
#include "app/present/table.h"

namespace wg {

/// One row for each entry, in their order.
Table historyTable(const std::vector<HistoryEntry>& entries);

}  // namespace wg
