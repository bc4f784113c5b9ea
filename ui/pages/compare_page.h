#pragma once

#include <QCheckBox>

#include "app/export/report.h"
#include "ui/drawing/drawing_view.h"
#include "ui/pages/page.h"
#include "ui/widgets/basics.h"

namespace wg {

/// Two to six runs side by side: what matters, every common figure, and the fields that differ.
class ComparePage : public Page {
    Q_OBJECT

public:
    ComparePage(Workspace& workspace, JobController& jobs);

    void refresh() override;
    [[nodiscard]] Drawing picture(const Theme& theme) const override;

private:
    [[nodiscard]] Extent extent() const {
        return everything_->isChecked() ? Extent::Everything : Extent::Headlines;
    }

    Comparison comparison_;
    QFrame* invitation_ = cardFrame();
    QWidget* content_ = new QWidget;
    DrawingView* head_ = new DrawingView(DrawingView::Height::Fit);
    QCheckBox* everything_ = new QCheckBox(tr("Show every figure and field"));
    DrawingView* body_ = new DrawingView(DrawingView::Height::Fit);
    QScrollArea* scrolled_ = scrolling({body_});
};

}  // namespace wg
