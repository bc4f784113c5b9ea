#pragma once

#include <QSettings>

#include "ui/window/main_window.h"

namespace wg {

/// Gives the window the look and the choices that it was left with, and keeps those that are made from now on.
/// A page's combo box, check box or text field is kept if it has an object name.
class Preferences : public QObject {
public:
    /// All three must outlive it. It is made before the window is shown and the devices are found.
    Preferences(MainWindow& window, JobController& jobs, QSettings& settings);
    ~Preferences() override;

private:
    void wear(Appearance appearance);
    void keepChoices(const QString& id, const Page* page);
    void selectDevice();

    MainWindow& window_;
    QSettings& settings_;
    const Theme& desktops_ = currentTheme();
};

}  // namespace wg
