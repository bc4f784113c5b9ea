#pragma once

#include <QTimer>

#include "ui/pages/page.h"
#include "ui/widgets/messages.h"
#include "ui/window/status_strip.h"

namespace wg {

/// Starts the window's jobs, brings their results to the workspace, and says what went wrong and what can be done.
class Measuring : public QObject {
    Q_OBJECT

public:
    Measuring(Workspace& workspace, JobController& jobs, Messages& messages, StatusStrip& status, QObject* parent);

    void run(const Selection& selection, Devices devices);
    void start(const Task& task);

signals:
    void saveElsewhereRequested(const std::vector<wg::RunRecord>& runs);
    void restartRequested();

private:
    struct Report {
        RunRecord run;
        Progress progress;
    };

    void addDevices();
    void offerToResume(const HistoryEntry& interrupted);
    void receive(const RunRecord& run, const Progress& progress);
    void showReport();
    void finish(const JobOutcome& outcome);

    Workspace& workspace_;
    JobController& jobs_;
    Messages& messages_;
    StatusStrip& status_;
    std::optional<Report> waiting_;
    QTimer pause_;
};

}  // namespace wg
