#pragma once

#include <QByteArrayView>

namespace tw {

/// What pip, MSBuild, a CI service or a forum has put before a program's own words.
struct LinePrefix
{
    int length = 0;
    int indent = 0; ///< The white space at its end.
    int job = 0;    ///< MSBuild's "12>"; 0 for none.
};

/// A Markdown fence is all prefix, and so is a line of PowerShell's decoration.
LinePrefix prefixOf(QByteArrayView line);

} // namespace tw
