#include "app/gui/pages/main_window.h"

#include <QApplication>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    tw::gui::MainWindow window;
    window.show();
    if (const QStringList arguments = QApplication::arguments(); arguments.size() > 1)
        window.openPath(arguments.at(1));
    return QApplication::exec();
}
