#include "ui/pages/compare_page.h"

#include "app/import/import.h"
#include "ui/pictures/comparison_cards.h"
#include "ui/pictures/posters.h"

namespace wg {

ComparePage::ComparePage(Workspace& workspace, JobController& jobs) : Page(workspace, jobs) {
    QPushButton* pick = button(tr("Pick runs from the history"));
    auto* words = static_cast<QVBoxLayout*>(invitation_->layout());
    words->setContentsMargins(28, 26, 28, 26);
    words->addWidget(plainLabel(tr("Set two to six runs side by side"), Look::Heading));
    words->addWidget(plainLabel(
        tr("Choose a reference card or an earlier run under \"Compare with\", above. This page then shows "
           "every common figure with its ratio, and the device fields that differ.")));
    words->addWidget(plainLabel(
        tr("For a card that you no longer have, or someone else's, paste its log or a whole web page with "
           "Ctrl+V, or drop a file here. Warpgauge reads %1.")
            .arg(importableTools())));
    words->addLayout(rowOf({pick, nullptr}));

    everything_->setObjectName("everything");
    head_->setAccessibleName(tr("The runs"));
    body_->setAccessibleName(tr("Figures and fields side by side"));
    QVBoxLayout* content = columnIn(content_);
    content->addWidget(head_);
    content->addWidget(everything_);
    content->addWidget(scrolled_, 1);
    QVBoxLayout* column = columnIn(this);
    column->addWidget(invitation_, 0, Qt::AlignTop);
    column->addWidget(content_, 1);
    connect(pick, &QPushButton::clicked, this, [this] { emit pageRequested("history"); });
    connect(everything_, &QCheckBox::toggled, this, &ComparePage::refresh);
}

void ComparePage::refresh() {
    const bool several = runs().size() > 1;
    invitation_->setVisible(!several);
    content_->setVisible(several);
    const Comparison earlier = std::exchange(comparison_, compareRuns(jobs_.catalog(), runs()));
    if (earlier.names != comparison_.names) {
        scrolled_->ensureVisible(0, 0);
    }
    head_->draw([this](QSizeF room, const Theme& theme) {
        Drawing head(room.width());
        head.appendParagraph(comparison_.sentence, {theme.text, 16, true});
        head.append(runKeyDrawing(runs(), room.width(), theme), 12);
        return head;
    });
    head_->setAccessibleDescription(comparison_.sentence);
    body_->draw([this](QSizeF room, const Theme& theme) {
        Drawing body = pairedBarsDrawing(comparison_, extent(), room.width(), theme);
        body.append(fieldsDrawing(comparison_, extent(), room.width(), theme), cardGap);
        return body;
    });
}

Drawing ComparePage::picture(const Theme& theme) const {
    return cardPoster(jobs_.catalog(), runs(), extent(), theme);
}

}  // namespace wg
