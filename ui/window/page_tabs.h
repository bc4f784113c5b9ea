#pragma once

#include <QStackedWidget>
#include <QTabBar>

#include "ui/pages/page.h"
#include "ui/widgets/messages.h"

namespace wg {

/// The window's pages, and the bar that picks one. A page is made when it is first shown.
class PageTabs : public QStackedWidget {
    Q_OBJECT

public:
    PageTabs(Workspace& workspace, JobController& jobs, Messages& messages, QWidget* parent);

    /// The window puts it where it has room for every title.
    [[nodiscard]] QTabBar* bar() const { return bar_; }
    [[nodiscard]] Page& page() const { return *static_cast<Page*>(currentWidget()); }
    [[nodiscard]] QString pageId() const { return bar_->tabData(bar_->currentIndex()).toString(); }
    [[nodiscard]] bool hasPage(const QString& id) const { return entries_.contains(id); }

    /// Throws InputError, which lists the ids.
    void showPage(const QString& id);
    void showNeighbour(int step) {
        bar_->setCurrentIndex((bar_->currentIndex() + step + bar_->count()) % bar_->count());
    }

signals:
    void pageMade(const QString& id, const wg::Page* page);

private:
    struct Entry {
        std::function<Page*()> make;
        Page* page = nullptr;
    };

    void addPage(int index, const QString& id, const QString& title, std::function<Page*()> make);
    void addBenchmarks();
    Page* makeBenchmarkPage(const BenchmarkSpec& spec);
    QWidget* makeSmokeView();
    void raiseCurrent();

    Workspace& workspace_;
    JobController& jobs_;
    QTabBar* bar_;
    std::map<QString, Entry> entries_;
};

}  // namespace wg
