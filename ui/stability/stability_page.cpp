#include "ui/stability/stability_page.h"

#include <QComboBox>

#include "app/present/text.h"
#include "gpu/benchmarks/stability/spec.h"
#include "gpu/engine/stability_run.h"
#include "ui/drawing/drawing_view.h"
#include "ui/stability/stability_drawing.h"
#include "ui/widgets/basics.h"

namespace wg {

StabilityPage::StabilityPage(QWidget* parent)
    : QWidget(parent),
      length_(new QComboBox),
      button_(button({}, Look::Primary)),
      view_(new DrawingView(DrawingView::Height::Fill)) {
    constexpr int usualMinutes = 5;
    for (const int minutes : {1, 2, usualMinutes, 10, 15, 20, 30, 45, longestStabilityMinutes}) {
        length_->addItem(tr("%1 min").arg(minutes), minutes);
    }
    length_->addItem(tr("Until stopped"));
    length_->setCurrentIndex(length_->findData(usualMinutes));
    length_->setAccessibleName(tr("Length of the test"));
    view_->setAccessibleName(translated(stability::spec().title));

    QHBoxLayout* header = rowOf({plainLabel(translated(stability::spec().summary)), length_, button_});
    header->setStretch(0, 1);
    QVBoxLayout* column = columnIn(this);
    column->addLayout(header);
    column->addWidget(view_, 1);

    connect(button_, &QPushButton::clicked, this, &StabilityPage::startOrStop);
    updateControls();
    showRun({});
}

void StabilityPage::setDevice(std::optional<DeviceInfo> device, std::optional<Bytes> memoryLimit) {
    device_ = std::move(device);
    memoryLimit_ = memoryLimit;
    updateControls();
}

void StabilityPage::showRun(const RunRecord& run) {
    view_->draw([shown = stability::summarise(run) ? run : RunRecord{}](QSizeF room, const Theme& theme) {
        return stabilityDrawing(shown, room, theme);
    });
}

void StabilityPage::setBusy(bool busy) {
    busy_ = busy;
    updateControls();
}

void StabilityPage::startOrStop() {
    if (busy_) {
        emit stopRequested();
        return;
    }
    const QVariant minutes = length_->currentData();
    const auto length =
        minutes.isValid() ? std::optional<Seconds>(std::chrono::minutes(minutes.toInt())) : std::nullopt;
    emit startRequested(stabilityTask(device_.value(), length, memoryLimit_));
}

void StabilityPage::updateControls() {
    button_->setText(busy_ ? tr("Stop") : tr("Start"));
    button_->setEnabled(busy_ || device_);
    length_->setEnabled(!busy_ && device_);
}

}  // namespace wg
