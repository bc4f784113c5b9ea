#pragma once

#include <QStringList>

#include "app/compare/matching.h"
#include "gpu/core/benchmark_spec.h"

namespace wg {

/// The keys on which all of a match's results that have them agree.
Case sharedCase(const Match& match);

/// Sentences on how the ways to a match's figures differ. `names` and PCIe `links` are the runs'.
QString caveatOf(const BenchmarkSpec& spec, const Match& match, const QStringList& names, const QStringList& links);

}  // namespace wg
