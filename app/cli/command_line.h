#pragma once

#include <optional>

#include "app/cli/command.h"

namespace wg::cli {

/// What the first argument asks for. Empty: the window.
std::optional<Needs> needsOf(const QStringList& arguments);

/// `arguments` leaves out the program's name. Every error ends in a message on standard error and its status.
ExitStatus runCommandLine(const QStringList& arguments, const Services& services);

}  // namespace wg::cli
