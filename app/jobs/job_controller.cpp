#include "app/jobs/job_controller.h"

#include "app/history/files.h"
#include "app/present/text.h"

namespace wg {

JobController::JobController(EngineParts parts, History history, QObject* parent)
    : QObject(parent), engine_(std::move(parts)), history_(std::move(history)) {
    thread_.setObjectName("measuring");
    worker_.moveToThread(&thread_);
    thread_.start();
}

JobController::~JobController() {
    stop();
    thread_.quit();
    // The worker may be waiting for this thread to do something for it, such as making an OpenGL surface.
    while (!thread_.wait(10)) {
        QCoreApplication::removePostedEvents(this);
        QCoreApplication::sendPostedEvents(qApp, QEvent::MetaCall);
    }
}

void JobController::findDevices() {
    QMetaObject::invokeMethod(&worker_, [this] {
        QMetaObject::invokeMethod(this, [this, inventory = engine_.inventory()] {
            inventory_ = inventory;
            emit devicesFound();
        });
    });
}

void JobController::start(std::vector<Task> tasks) {
    if (busy_) {
        return;
    }
    busy_ = true;
    stop_ = {};
    emit busyChanged(true);
    QMetaObject::invokeMethod(&worker_, [this, tasks = std::move(tasks), stop = stop_.get_token()] {
        JobOutcome outcome;
        for (const Task& task : tasks) {
            if (!stop.stop_requested()) {
                runTask(task, stop, outcome);
            }
        }
        outcome.stopped = stop.stop_requested();
        QMetaObject::invokeMethod(this, [this, outcome] {
            busy_ = false;
            emit finished(outcome);
            emit busyChanged(busy_);
        });
    });
}

void JobController::runTask(const Task& task, const std::stop_token& stop, JobOutcome& outcome) {
    std::unique_ptr<QLockFile> running;
    std::optional<RunRecord> latest;
    QString saveProblem;
    const auto observe = [&](const RunRecord& run, const Progress& progress) {
        if (run.results.empty() && progress.total == 0) {
            return;
        }
        latest = run;
        if (!running) {
            running = history_.markRunning(run.id);
        }
        try {
            history_.save(run);
            saveProblem.clear();
        } catch (const InputError& error) {
            saveProblem = qt(error.what());
        }
        QMetaObject::invokeMethod(this, [this, run, progress] { emit progressed(run, progress); });
    };
    try {
        task(engine_, observe, stop);
    } catch (const std::exception& error) {
        outcome.error = qt(error.what());
    }
    if (latest) {
        outcome.runs.push_back(*latest);
    }
    if (!saveProblem.isEmpty()) {
        outcome.saveProblem = saveProblem;
    }
}

}  // namespace wg
