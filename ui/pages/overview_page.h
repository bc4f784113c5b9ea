#pragma once

#include "ui/charts/chart_view.h"
#include "ui/pages/page.h"
#include "ui/widgets/basics.h"

namespace wg {

/// The verdict, every headline figure, and the sensors over the run.
class OverviewPage : public Page {
    Q_OBJECT

public:
    OverviewPage(Workspace& workspace, JobController& jobs);

    void refresh() override;

private:
    QFrame* makeWelcome();

    QLabel* invitation_ = plainLabel({}, Look::Heading);
    QPushButton* run_ = button(tr("Run quick"), Look::Primary);
    QFrame* welcome_;
    DrawingView* figures_ = new DrawingView(DrawingView::Height::Fit);
    QFrame* sensorCard_ = cardFrame();
    ChartView* sensors_ = new ChartView;
    QLabel* notices_ = plainLabel({}, Look::Muted);
};

}  // namespace wg
