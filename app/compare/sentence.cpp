#include "app/compare/sentence.h"

#include <algorithm>

#include "app/present/numbers.h"
#include "app/present/text.h"

namespace wg {
namespace {

struct Topic {
    std::string_view benchmark;
    Case pattern;
    std::string_view phrase;
};

/// What buyers of a card ask about, the first thing first.
const std::vector<Topic>& topics() {
    static const std::vector<Topic> all{{"peak", {{"type", "f32"}}, translatable("the FP32 peak")},
                                        {"memory", {}, translatable("the memory bandwidth")},
                                        {"transfer", {{"direction", "h2d"}}, translatable("the transfer rate")},
                                        {"peak", {{"type", "f64"}}, translatable("the FP64 peak")},
                                        {"dgemm", {}, translatable("the DGEMM rate")},
                                        {"smoke", {}, translatable("the frame rate")},
                                        {"sort", {}, translatable("the sort rate")}};
    return all;
}

struct Claim {
    Difference difference;
    QString phrase;

    [[nodiscard]] QString text() const {
        constexpr double nearEnough = 0.06;
        const auto about = [this](double ratio) { return std::abs(difference.ratio / ratio - 1) <= nearEnough; };
        return about(0.5) ? tr("half %1").arg(phrase)
               : about(2) ? tr("twice %1").arg(phrase)
                          : tr("%1 %2", "a ratio, and of what").arg(formatRatio(difference.ratio), phrase);
    }
};

std::optional<Difference> lastAgainstFirst(const ComparedFigure& figure) {
    return figure.baseline() == 0 ? figure.difference(figure.results.size() - 1) : std::nullopt;
}

/// One for each topic, from a measured figure before a rated one, and then one for every other headline.
std::vector<Claim> claimsOf(const Comparison& comparison) {
    std::vector<const ComparedFigure*> figures;
    for (const ComparedFigure& figure : comparison.figures) {
        if (figure.headline && lastAgainstFirst(figure)) {
            figures.push_back(&figure);
        }
    }
    std::stable_partition(figures.begin(), figures.end(),
                          [](const ComparedFigure* figure) { return !figure->results.back()->rated; });
    std::vector<Claim> claims;
    for (const Topic& topic : topics()) {
        const auto found = std::ranges::find_if(figures, [&](const ComparedFigure* figure) {
            return figure->results.back()->benchmark == topic.benchmark &&
                   figure->results.back()->parameters.matches(topic.pattern);
        });
        if (found != figures.end()) {
            claims.push_back({*lastAgainstFirst(**found), translated(topic.phrase)});
        }
    }
    for (const ComparedFigure* figure : figures) {
        if (std::ranges::count(topics(), figure->results.back()->benchmark, &Topic::benchmark) == 0) {
            claims.push_back(
                {*lastAgainstFirst(*figure), tr("the speed in %1 (%2)").arg(figure->group, figure->title)});
        }
    }
    return claims;
}

QString gistOf(std::vector<Claim> claims) {
    if (claims.empty()) {
        return tr("they have no figure in common");
    }
    // A few percent may be clear, and still not be what matters.
    constexpr double noteworthy = 1.05;
    std::erase_if(claims, [](const Claim& claim) {
        return !claim.difference.clear || std::max(claim.difference.ratio, 1 / claim.difference.ratio) < noteworthy;
    });
    if (claims.empty()) {
        return tr("no clear difference of 5% or more in the main figures");
    }
    const auto gains = [](const Claim& claim) { return claim.difference.ratio > 1; };
    const auto gain = std::ranges::find_if(claims, gains);
    const auto loss = std::ranges::find_if_not(claims, gains);
    if (gain != claims.end() && loss != claims.end()) {
        return tr("%1, but %2").arg(gain->text(), loss->text());
    }
    return claims.size() > 1 ? tr("%1 and %2").arg(claims[0].text(), claims[1].text()) : claims[0].text();
}

}  // namespace

QString sentenceOf(const Comparison& comparison) {
    if (comparison.names.size() < 2) {
        return {};
    }
    return tr("%1 against %2: %3.")
        .arg(comparison.names.last(), comparison.names.first(), gistOf(claimsOf(comparison)));
}

}  // namespace wg
