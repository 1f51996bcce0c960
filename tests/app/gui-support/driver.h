#pragma once

#include "app/gui/pages/main_window.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QApplication>

namespace tw::test {

/// Uses the real window as a user would: only what is visible and enabled, in the dialog on top if there is one.
class Driver
{
public:
    /// Starts on an empty data folder, with these settings.
    explicit Driver(const Settings &settings);

    gui::MainWindow &window() { return *m_window; }
    /// Closes the window and opens a new one on the same data folder.
    void restart();

    /// How long each step waits for its widget.
    void setPatience(std::chrono::milliseconds patience) { m_patience = patience; }

    /// Waits for the widget; null when it never comes. "outer/inner" looks for one within another.
    template<typename Widget = QWidget>
    Widget *find(const QString &path)
    {
        return dynamic_cast<Widget *>(waitFor(path));
    }

    /// Whether it can be used right now.
    bool has(const QString &path) const { return usable(path) != nullptr; }
    bool click(const QString &path);
    bool type(const QString &path, const QString &text);
    void dropFile(const QString &path);
    /// Takes that path in the file dialog that is open.
    bool chooseFile(const QString &path);
    /// Picks from the menu of one of the header's buttons.
    bool pick(const QString &button, const QString &value);

    /// The texts of all visible labels.
    QString text() const;
    bool sees(const QString &part);
    /// Waits until nothing shows a spinner.
    bool settles();

    /// Saves NAME.png and NAME-dark.png when TORCHWRIGHT_SCREENSHOTS names a folder.
    void screenshot(const QString &name);

private:
    QWidget *top() const;
    QWidget *usable(const QString &path) const;
    QWidget *waitFor(const QString &path);

    FreshHome m_home;
    /// Keeps the developer's own conda environments and applications out of the window.
    ScopedVariable m_userFolder{"HOME", m_home.path()};
    std::unique_ptr<gui::MainWindow> m_window;
    std::chrono::milliseconds m_patience = std::chrono::seconds(90);
};

Settings settingsFor(const QString &python, const QString &language = u"en"_s);

/// Pass this to registerApplication().
std::unique_ptr<QCoreApplication> makeWidgetApplication(int &argc, char **argv);

} // namespace tw::test

/// Ends the test, showing what the window says, unless the driver's step works.
#define TW_STEP(driver, step) \
    do { \
        const bool stepWorked = (driver).step; \
        QVERIFY2(stepWorked, qPrintable(QString::fromUtf8(#step " failed on:\n") + (driver).text())); \
    } while (false)
