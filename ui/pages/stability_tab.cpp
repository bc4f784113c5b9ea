#include "ui/pages/stability_tab.h"

#include "ui/widgets/basics.h"

namespace wg {

StabilityTab::StabilityTab(Workspace& workspace, JobController& jobs) : Page(workspace, jobs) {
    columnIn(this)->addWidget(page_);
    connect(page_, &StabilityPage::startRequested, this, &Page::taskRequested);
    connect(page_, &StabilityPage::stopRequested, &jobs, &JobController::stop);
}

std::span<const RunRecord> StabilityTab::runs() const {
    const Subject* subject = workspace_.current();
    if (subject == nullptr) {
        return {};
    }
    return {subject->stabilityTest ? &*subject->stabilityTest : &subject->run, 1};
}

void StabilityTab::refresh() {
    const AvailableDevice* device = workspace_.target();
    page_->setDevice(device != nullptr ? std::optional(device->info) : std::nullopt);
    page_->setBusy(jobs_.busy());
    page_->showRun(runs().empty() ? RunRecord() : runs().front());
}

}  // namespace wg
