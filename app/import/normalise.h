#pragma once

#include <QString>

namespace wg::logs {

/// Undoes what terminals, loggers, forums and editors do to a tool's output. What is left is words with one space
/// or one line feed between them. It ends in a line feed unless `text` stops in the middle of a line.
QString normalise(const QString& text);

}  // namespace wg::logs
