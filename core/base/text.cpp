#include "core/base/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

namespace tw {
namespace {

const QRegularExpression &placeholderPattern()
{
    static const QRegularExpression pattern(uR"(\{([A-Za-z][A-Za-z0-9]*)\})"_s);
    return pattern;
}

} // namespace

QString translated(const QString &english)
{
    return english.isEmpty() ? english : QCoreApplication::translate("data", english.toUtf8().constData());
}

QString filled(const QString &text, const Facts &values)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholderPattern().globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied) + values.value(match.captured(1), match.captured());
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

QStringList placeholdersOf(const QString &text)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : placeholderPattern().globalMatch(text))
        names << match.captured(1);
    return names;
}

QString formatSize(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeTraditionalFormat);
}

QString decodeUnicode(QByteArrayView bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return QString(decoder.decode(bytes)).remove(QChar::Null);
}

} // namespace tw
