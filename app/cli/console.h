#pragma once

#include <QJsonObject>
#include <QString>

namespace wg::cli {

/// Control characters in users' text are replaced, so that a card's name cannot steer the terminal.
void print(const QString& text);
void printJson(const QJsonObject& document);

/// A line on standard error.
void warn(const QString& text);

/// One line on standard error that is written over. It shows only on a terminal.
class StatusLine {
public:
    StatusLine();
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;
    ~StatusLine() { show({}); }

    void show(const QString& text);

private:
    bool terminal_;
    qsizetype shownLength_ = 0;
};

}  // namespace wg::cli
