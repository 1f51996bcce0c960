#pragma once

#include <QStringList>

namespace tw {

/// Where private tools are installed: the data folder's toolkits/, unless Windows' compilers could not work from
/// there. Nothing is created.
QString toolsFolder();

/// Every folder that may hold private tools.
QStringList toolsFolders();

} // namespace tw
