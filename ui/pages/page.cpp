#include "ui/pages/page.h"

#include "app/present/stability_report.h"
#include "app/present/text.h"
#include "ui/pictures/posters.h"

namespace wg {

QString pageFor(std::span<const RunRecord> runs) {
    return runs.size() > 1 ? "compare" : stabilityReport(runs.back()) ? "stability" : "overview";
}

Drawing Page::picture(const Theme& theme) const {
    return cardPoster(jobs_.catalog(), runs(), Extent::Headlines, theme);
}

void Page::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error& error) {
        emit problemFound(told(error));
    }
}

}  // namespace wg
