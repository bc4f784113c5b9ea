#include "app/present/progress_text.h"

#include "app/present/case_text.h"
#include "app/present/numbers.h"
#include "app/present/text.h"

namespace wg {

QString caseIdText(const Catalog& catalog, const CaseId& id) {
    const BenchmarkSpec* spec = findBenchmark(catalog, id.benchmark);
    return spec != nullptr ? translated(spec->title) + ": " + caseText(*spec, id.parameters)
                           : qt(id.benchmark + ": " + id.parameters.id());
}

QString progressText(const Catalog& catalog, const RunRecord& run, const Progress& progress) {
    const QString left = tr("%1 left").arg(formatDuration(progress.remaining));
    if (run.pending.empty()) {
        return left;
    }
    return QStringList{tr("%1 of %2").arg(progress.done + 1).arg(progress.total), left,
                       caseIdText(catalog, run.pending.front())}
        .join(" · ");
}

QString sensorText(const SensorReading& reading) {
    QStringList parts;
    if (reading.coreClock) {
        parts << formatClock(*reading.coreClock);
    }
    if (reading.temperature) {
        parts << QString::number(reading.temperature->count(), 'f', 0) + " °C";
    }
    if (reading.power) {
        parts << QString::number(reading.power->count(), 'f', 0) + " W";
    }
    return parts.join(" · ");
}

}  // namespace wg
