#pragma once

#include <QMenu>
#include <QPushButton>

#include "app/history/history.h"
#include "app/workspace/workspace.h"
#include "ui/widgets/messages.h"

namespace wg {

/// "Compare with": a menu of recent runs and the reference cards, each of which can be laid over every page.
class CompareButton : public QPushButton {
    Q_OBJECT

public:
    CompareButton(Workspace& workspace, const History& history, Messages& messages);

signals:
    void pasteRequested();
    void historyRequested();

private:
    void fillMenu();
    void addEntries(QMenu* into, const std::vector<HistoryEntry>& entries);
    void showChoice();

    Workspace& workspace_;
    const History& history_;
    Messages& messages_;
    QMenu* references_;
};

}  // namespace wg
