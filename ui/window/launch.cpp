#include "ui/window/launch.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>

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

}  // namespace

int runWindow(EngineParts parts, const QStringList& files) {
    if (showWindow(std::move(parts), files)) {
        return QProcess::startDetached(QCoreApplication::applicationFilePath()) ? 0 : 1;
    }
    return 0;
}

}  // namespace wg
