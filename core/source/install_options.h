#pragma once

#include "core/source/install_line.h"

namespace tw {

/// Each adds to `line` what it takes, and a note on what it leaves out.
Status readLineVariable(const QString &name, const QString &value, InstallLine &line);
/// The words after "pip install". Gives those that are no options.
Result<QStringList> readPipArguments(QStringList words, InstallLine &line);
/// The words after "setup.py".
Status readSetupArguments(const QStringList &words, InstallLine &line);

/// Fails where the text holds a shell's variable, such as $HOME or %USERPROFILE%.
Status checkWrittenOut(const QString &text);

} // namespace tw
