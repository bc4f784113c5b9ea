#pragma once

#include <vector>

#include "app/history/history.h"

namespace wg {

/// The runs that ship with the program, for a first run to stand beside.
const std::vector<RunRecord>& referenceCards();
std::vector<HistoryEntry> referenceEntries();

/// Each name is a results file, a history id, "latest", or enough of a reference card's name to tell it from the
/// others. A file may hold several runs. Throws InputError, which lists what could be meant.
std::vector<RunRecord> findRuns(const QStringList& names, const History& history);

}  // namespace wg
