#include "core/log/legacy_text.h"
#include "core/log/log_text.h"

#include <QRegularExpression>

namespace tw {
namespace {

QByteArray restoreEscapedLine(const QByteArray &line)
{
    // A lone \x86 is a folder.
    static const QRegularExpression escapes(QStringLiteral(R"((?!\\x86(?!\\x[89a-f]))(?:\\x[89a-f][0-9a-f])+)"));
    QByteArray bytes;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : escapes.globalMatch(QString::fromLatin1(line))) {
        bytes += line.mid(copied, match.capturedStart() - copied) + QByteArray::fromHex(match.captured().toLatin1());
        copied = match.capturedEnd();
    }
    return copied == 0 ? line : LegacyDecoder().decode(bytes + line.mid(copied)).toUtf8();
}

} // namespace

QByteArray restoreEscapedText(const QByteArray &lines)
{
    if (!lines.contains("\\x"))
        return lines;
    QByteArrayList restored = lines.split('\n');
    for (QByteArray &line : restored)
        line = restoreEscapedLine(line);
    return restored.join('\n');
}

} // namespace tw
