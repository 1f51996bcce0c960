#include "app/gui/pages/main_window.h"
#include "core/base/logging.h"
#include "core/store/own_log.h"

#include <QApplication>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const tw::OwnLog log;
    // From here on every entry is written at once, so that a crash loses none.
    qCInfo(tw::appLog) << "The window opens";
    tw::gui::MainWindow window;
    window.show();
    if (const QStringList arguments = QApplication::arguments(); arguments.size() > 1)
        window.openPath(arguments.at(1));
    return QApplication::exec();
}
