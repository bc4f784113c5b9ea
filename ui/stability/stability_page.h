#pragma once

#include <QWidget>
#include <optional>

#include "app/jobs/tasks.h"

class QComboBox;
class QPushButton;

namespace wg {

class DrawingView;

/// The Stability tab. It shows a run and asks for tasks; the window starts and stops them.
class StabilityPage : public QWidget {
    Q_OBJECT

public:
    explicit StabilityPage(QWidget* parent = nullptr);

    /// The device that Start would load. Without one, as for an imported card, Start is disabled.
    void setDevice(std::optional<DeviceInfo> device, std::optional<Bytes> memoryLimit = std::nullopt);

    /// Call it with every report of a running job. A run that is no stability test empties the page.
    void showRun(const RunRecord& run);

    /// While any job runs, Stop takes the place of Start.
    void setBusy(bool busy);

signals:
    void startRequested(const wg::Task& task);
    void stopRequested();

private:
    void startOrStop();
    void updateControls();

    std::optional<DeviceInfo> device_;
    std::optional<Bytes> memoryLimit_;
    bool busy_ = false;
    QComboBox* length_;
    QPushButton* button_;
    DrawingView* view_;
};

}  // namespace wg
