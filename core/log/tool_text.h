#pragma once

#include <QByteArray>

// What the programs of a build on Windows print. Python, pip, ninja and git write UTF-8 there, since the build sets
// PYTHONUTF8. Microsoft's tools write into the same pipe, in the console's code page.

namespace tw {

/// Turns the tools' lines into UTF-8, and passes the others on as they are.
class ToolTextDecoder
{
public:
    /// With a `codePage` of 0, nothing is changed.
    explicit ToolTextDecoder(int codePage) : m_codePage(codePage) {}

    /// The lines that `bytes` completes.
    QByteArray feed(QByteArrayView bytes);
    QByteArray finish();

private:
    QByteArray takePending(qsizetype size);

    int m_codePage;
    QByteArray m_pending;
};

/// pip reads the tools' lines as UTF-8, and passes on each byte that does not fit as "\xNN". This turns those in
/// transcoded lines back into letters. A word that could be a path, such as C:\Users\xcao, is left alone.
QByteArray restoreEscapedText(const QByteArray &lines, int codePage);

} // namespace tw
