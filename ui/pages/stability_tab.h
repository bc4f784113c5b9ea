#pragma once

#include "ui/pages/page.h"
#include "ui/stability/stability_page.h"

namespace wg {

/// Gives the stability test its device and its run.
class StabilityTab : public Page {
    Q_OBJECT

public:
    StabilityTab(Workspace& workspace, JobController& jobs);

    void refresh() override;
    [[nodiscard]] std::span<const RunRecord> runs() const override;

private:
    StabilityPage* page_ = new StabilityPage;
};

}  // namespace wg
