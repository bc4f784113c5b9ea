// The only file that sees the engine, the application and the window together.

#include <QApplication>
#include <QDir>
#include <memory>

#include "app/cli/command_line.h"
#include "gpu/benchmarks/smoke/spec.h"
#include "gpu/engine/standard_parts.h"
#include "ui/smoke/workload.h"

namespace {

using namespace wg;

EngineParts engineParts(const BackendOptions& options) {
    const QDir modules(QCoreApplication::applicationDirPath() + "/../" WG_MODULE_DIR);
    EngineParts parts = standardParts(modules.filesystemAbsolutePath(), options);
    parts.hosted.emplace(smoke::id, smoke::makeWorkload);
    return parts;
}

bool hasDisplay() {
#ifdef Q_OS_WIN
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#endif
}

/// A command must work over SSH and in scripts, where Qt would abort for want of a display.
void choosePlatform([[maybe_unused]] cli::Needs needs) {
#ifndef Q_OS_WIN
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM",
                needs == cli::Needs::DisplayIfAny && hasDisplay() ? "xcb;wayland;offscreen" : "offscreen");
    }
    qputenv("QT_LOGGING_RULES", "default.warning=false;qt.qpa.*=false;" + qgetenv("QT_LOGGING_RULES"));
#endif
}

}  // namespace

int main(int argc, char* argv[]) {
    QCoreApplication::setApplicationName("warpgauge");
    QCoreApplication::setOrganizationName("warpgauge");
    QCoreApplication::setApplicationVersion(WG_VERSION);

    // What kind of application to start depends on the arguments, which only an application can decode.
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const std::optional<cli::Needs> needs = cli::needsOf(arguments);
    if (needs != cli::Needs::Nothing) {
        application.reset();
        if (needs) {
            choosePlatform(*needs);
        }
        application = std::make_unique<QApplication>(argc, argv);
    }
    return static_cast<int>(cli::runCommandLine(arguments, {.engineParts = engineParts}));
}
