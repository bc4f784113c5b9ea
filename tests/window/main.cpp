#include <QApplication>

#include <gmock/gmock.h>

#include "ui/theme/theme.h"

int main(int argc, char* argv[]) {
    testing::InitGoogleMock(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::English);
    wg::applyTheme(wg::lightTheme());
    return RUN_ALL_TESTS();
}
