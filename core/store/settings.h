#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

namespace tw {

/// What the user chose last time: settings.json in the data folder.
struct Settings
{
    QString language; ///< A code from availableLanguages(); empty follows the system.
    QString theme;    ///< "light" or "dark"; empty follows the system.
    QString python;
    QStringList pythons;     ///< Those that the user pointed to.
    QStringList cudaFolders; ///< Toolkits that the user pointed to.
    QStringList msvcFolders; ///< Portable toolchains that the user pointed to.
    bool askPublishers = false;
    QMap<QString, QString> window; ///< The window's own state, such as its geometry.
};

/// The defaults when there is no file yet. An error names a damaged or newer file.
Result<Settings> loadSettings();
Status saveSettings(const Settings &settings);

} // namespace tw
