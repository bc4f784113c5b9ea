#include "app/import/pattern.h"

#include <algorithm>

namespace wg::logs {

Pattern::Pattern(QString source) {
    static const QRegularExpression colon(R"((?<!\?): )");
    source.replace(colon, " ?: ?").replace(" = ", " ?= ?").replace(" ", R"(\s)");
    source.replace("<int>", R"((\d{1,20})(?![.,]?\d))");
    source.replace("<real>", R"((\d{1,15}(?:\.\d{1,15})?(?:e[-+]?\d{1,2})?|inf\b)(?![.,]?\d))");
    source.replace("<dec>", R"((\d{1,15}\.\d{1,15}|inf\b)(?![.,]?\d|e[-+]?\d))");
    expression_ = QRegularExpression(source, QRegularExpression::CaseInsensitiveOption);
}

QRegularExpressionMatchIterator Pattern::allIn(const QString& text) const {
    return expression_.globalMatch(text);
}

std::optional<Match> Pattern::find(const QString& text, qsizetype position) const {
    // Normalised text is valid UTF-16. Checking all of it again for each row would take quadratic time.
    QRegularExpressionMatch found = expression_.match(text, position, QRegularExpression::NormalMatch,
                                                      QRegularExpression::DontCheckSubjectStringMatchOption);
    return found.hasMatch() ? std::optional(Match(std::move(found))) : std::nullopt;
}

QString unquotedName(const QString& following) {
    // The second way is for a wrapped paste, in which a name may go on into the line that has those words.
    return QString(R"(([^"\s](?:.{0,199}?(?= (?:%1))|.{0,60}+\n[^:\n]{1,40}?(?=\x20(?:%1))|.{0,199}+(?=\n))))")
        .arg(following);
}

void scan(const QString& text, const std::vector<Rule>& rules) {
    struct Search {
        const Rule* rule;
        QRegularExpressionMatchIterator matches;
        qsizetype next = 0;
    };
    const auto lookAhead = [&](Search& search) {
        search.next = search.matches.hasNext() ? search.matches.peekNext().capturedStart() : text.size();
    };
    std::vector<Search> searches;
    searches.reserve(rules.size());
    for (const Rule& rule : rules) {
        lookAhead(searches.emplace_back(Search{&rule, rule.pattern.allIn(text)}));
    }
    for (;;) {
        Search& first = *std::ranges::min_element(searches, {}, &Search::next);
        if (first.next == text.size()) {
            return;
        }
        first.rule->action(Match(first.matches.next()));
        lookAhead(first);
    }
}

}  // namespace wg::logs
