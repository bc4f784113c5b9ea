#include "ui/window/launch.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>

#include "app/history/files.h"
#include "app/present/text.h"
#include "ui/pictures/export.h"
#include "ui/widgets/view_stack.h"
#include "ui/window/main_window.h"

namespace wg {
namespace {

constexpr Names<Appearance, 3> appearanceNames{
    {{Appearance::System, "system"}, {Appearance::Light, "light"}, {Appearance::Dark, "dark"}}};

/// Returns whether the user asked for a restart.
bool showWindow(EngineParts parts, const QStringList& files) {
    QSettings settings;
    const Theme& desktops = currentTheme();
    const auto wear = [&](Appearance appearance) {
        applyTheme(appearance == Appearance::System ? desktops
                   : appearance == Appearance::Dark ? darkTheme()
                                                    : lightTheme());
        settings.setValue("appearance", nameOf(appearanceNames, appearance).id.data());
    };
    const Appearance appearance =
        fromId(appearanceNames, settings.value("appearance").toString().toStdString()).value_or(Appearance::System);
    wear(appearance);

    JobController jobs(std::move(parts), History());
    MainWindow window(jobs);
    bool restart = false;
    window.showAppearance(appearance);
    QObject::connect(&window, &MainWindow::appearanceChosen, wear);
    QObject::connect(&window, &MainWindow::restartRequested, [&] { restart = window.close(); });
    window.restoreGeometry(settings.value("geometry").toByteArray());
    window.show();
    window.exchange().openFiles(files);
    jobs.findDevices();
    QApplication::exec();
    settings.setValue("geometry", window.saveGeometry());
    return restart;
}

/// Layouts settle over several turns of the event loop where heights follow widths.
void settle() {
    constexpr int turns = 5;
    for (int turn = 0; turn < turns; ++turn) {
        QCoreApplication::processEvents();
    }
}

}  // namespace

int runWindow(EngineParts parts, const QStringList& files) {
    if (showWindow(std::move(parts), files)) {
        return QProcess::startDetached(QCoreApplication::applicationFilePath()) ? 0 : 1;
    }
    return 0;
}

void takeScreenshot(EngineParts parts, const ScreenshotRequest& request) {
    requireComparable(request.runs.size());
    applyTheme(request.dark ? darkTheme() : lightTheme());
    JobController jobs(std::move(parts), History());
    MainWindow window(jobs);
    QEventLoop untilFound;
    QObject::connect(&jobs, &JobController::devicesFound, &untilFound, &QEventLoop::quit);
    jobs.findDevices();
    untilFound.exec();

    window.workspace().open(request.runs);
    window.pages().showPage(request.page);
    if (auto* views = window.pages().page().findChild<ViewStack*>()) {
        // The live view has no frame until it has run for a while, and figures are what a RUN is given for.
        views->showView(request.view.isEmpty() && request.page == "smoke" ? "2" : request.view);
    } else if (!request.view.isEmpty()) {
        throw InputError(tr("The page \"%1\" has only one view.").arg(request.page));
    }
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.resize(request.size);
    window.show();
    settle();
    QImage image(window.size() * request.scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(request.scale);
    window.render(&image);
    saveImage(request.path, image);
}

}  // namespace wg
