#include "app/present/history_table.h"

#include "app/present/case_text.h"
#include "app/present/text.h"

namespace wg {

Table historyTable(const std::vector<HistoryEntry>& entries) {
    Table table{.header = {tr("Date"), tr("Device"), tr("Label"), tr("Origin"), tr("Results"), tr("Id")}};
    for (const HistoryEntry& entry : entries) {
        const RunRecord& run = entry.run;
        QStringList origin{translated(nameOf(originNames, run.origin).title)};
        if (!run.preset.empty()) {
            origin << qt(run.preset);
        }
        QStringList results{entry.verified > 0 ? tr("%1 figures").arg(entry.verified) : tr("no figures")};
        if (entry.faulty > 0) {
            results << tr("%1 wrong").arg(entry.faulty);
        }
        if (!run.pending.empty()) {
            results << tr("unfinished");
        }
        table.rows.push_back({run.started ? dateText(*run.started) : QString(),
                              run.device.name.empty() ? tr("Unnamed card") : qt(run.device.name), qt(run.label),
                              origin.join(", "), results.join(", "), qt(run.id)});
    }
    table.dropEmptyColumns();
    return table;
}

}  // namespace wg
