#pragma once

#include <QDir>
#include <QLockFile>
#include <QStringList>
#include <memory>
#include <vector>

#include "gpu/core/run_record.h"

namespace wg {

/// A line of the history, which needs none of a run's results.
struct HistoryEntry {
    RunRecord run;  ///< Its id, label, origin, date and device, and the first of its pending cases.
    int verified = 0;
    int faulty = 0;

    /// Whether each word of `query` is in its name, label, date, origin or id.
    [[nodiscard]] bool matches(const QString& query) const;
};

HistoryEntry summarise(const RunRecord& run);

struct HistoryListing {
    std::vector<HistoryEntry> entries;  ///< Newest first.
    QStringList problems;               ///< One for each file that could not be opened, and was left as it is.
};

/// A folder with one file for each run. Files are only ever replaced whole, and only by the program that made
/// or labels them, so any number of programs may share the folder. Failures throw InputError.
class History {
public:
    explicit History(const QString& folder = defaultFolder()) : folder_(folder) {}

    static QString defaultFolder();
    [[nodiscard]] QString folder() const { return folder_.path(); }

    static std::string newId();

    /// Saves it under a new id, which it returns.
    std::string add(RunRecord run) const;
    void save(const RunRecord& run) const;

    [[nodiscard]] bool contains(const std::string& id) const;
    [[nodiscard]] RunRecord load(const std::string& id) const;
    [[nodiscard]] HistoryListing list() const;

    void setLabel(const std::string& id, const QString& label) const;

    /// Moves the run to the folder "deleted", from which `restore` brings it back.
    void remove(const std::string& id) const;
    void restore(const std::string& id) const;

    /// Marks the run as under way for as long as the lock lives, or its process does.
    [[nodiscard]] std::unique_ptr<QLockFile> markRunning(const std::string& id) const;
    [[nodiscard]] bool isRunning(const std::string& id) const;

    /// The newest run that has pending cases and that no program is working on.
    [[nodiscard]] std::optional<HistoryEntry> findInterrupted(const HistoryListing& listing) const;

private:
    [[nodiscard]] QString pathOf(const std::string& id, const QString& subfolder = {}) const;
    [[nodiscard]] HistoryEntry entryOf(const QFileInfo& file) const;
    void writeSummary(const HistoryEntry& entry, const QString& stamp) const;
    void requireIdle(const std::string& id) const;

    QDir folder_;
};

}  // namespace wg
