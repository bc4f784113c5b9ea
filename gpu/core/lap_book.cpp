#include "gpu/core/lap_book.h"

#include <algorithm>

#include "gpu/core/statistics.h"

namespace wg {
namespace {

std::pair<std::string, Case> measurementOf(const PlannedCase& planned) {
    return {planned.spec->id, planned.parameters.without(planned.spec->laps->figureKey)};
}

std::vector<double> interleavedFigures(const PlannedCase& planned, const std::vector<Seconds>& times) {
    constexpr std::size_t strands = 4;
    std::vector<double> figures;
    for (std::size_t first = 0; first < std::min(strands, times.size()); ++first) {
        std::vector<Seconds> strand;
        for (std::size_t i = first; i < times.size(); i += strands) {
            strand.push_back(times[i]);
        }
        figures.push_back(planned.spec->laps->figure(planned.parameters, strand));
    }
    return figures;
}

}  // namespace

bool LapBook::holds(const PlannedCase& planned) const {
    const auto entry = entries_.find(measurementOf(planned));
    return entry != entries_.end() && !entry->second.alreadyRead.contains(planned.parameters);
}

void LapBook::enter(const PlannedCase& planned, Result common, std::vector<Seconds> times) {
    entries_[measurementOf(planned)] = {std::move(common), std::move(times)};
}

Result LapBook::read(const PlannedCase& planned) {
    const Laps& laps = *planned.spec->laps;
    Entry& entry = entries_.at(measurementOf(planned));
    entry.alreadyRead.insert(planned.parameters);
    Result result = entry.common;
    entry.common.timeline.clear();
    if (const Value* figure = planned.parameters.find(laps.figureKey)) {
        result.parameters = result.parameters.with(laps.figureKey, *figure);
    }
    if (result.ok()) {
        result.value = laps.figure(planned.parameters, entry.times);
        result.samples = interleavedFigures(planned, entry.times);
        result.spread = relativeSpread(result.samples);
        // Every sample has a part in every lap.
        result.throttledSamples = result.throttledSamples > 0 ? static_cast<int>(result.samples.size()) : 0;
    }
    return result;
}

}  // namespace wg
