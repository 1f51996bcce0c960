#include "core/log/encoding.h"

#include "core/platform/codepage.h"

#include <QRegularExpression>

namespace tw {
namespace {

/// Windows knows its code pages only by number. Gives 0 for a name that is none of them.
int codePageNamed(const QString &name)
{
    static const QMap<QString, int> byName{
        {u"ascii"_s, 20127}, {u"big5"_s, 950},    {u"euckr"_s, 949},   {u"gb18030"_s, 54936}, {u"gb2312"_s, 936},
        {u"gbk"_s, 936},     {u"koi8r"_s, 20866}, {u"koi8u"_s, 21866}, {u"shiftjis"_s, 932},  {u"sjis"_s, 932}};
    // "cp866", "windows1251", "936", "iso88592"
    static const QRegularExpression numbered(
        uR"(^(?:(?:cp|windows|ibm|ms)?(?<page>\d{3,5})|iso8859(?<part>\d\d?))$)"_s);
    constexpr int pageBeforeIso8859 = 28590;
    const QString plain = name.toLower().remove(u'-').remove(u'_');
    const QRegularExpressionMatch match = numbered.match(plain);
    if (match.hasCaptured(u"page"))
        return match.captured(u"page").toInt();
    if (match.hasCaptured(u"part"))
        return pageBeforeIso8859 + match.captured(u"part").toInt();
    return byName.value(plain);
}

} // namespace

Result<LogEncoding> logEncodingNamed(const QString &name)
{
    constexpr int utf8Page = 65001;
    if (const auto known = QStringConverter::encodingForName(name.toUtf8().constData()))
        return LogEncoding{.name = name, .builtIntoQt = known};
    const int page = codePageNamed(name);
    if (page == utf8Page)
        return LogEncoding{.name = name, .builtIntoQt = QStringConverter::Utf8};
    // The reader finds line ends before it decodes, so a page must spell them as ASCII does.
    if (const std::optional<DecodedText> lineEnd = decodeCodePage("\r\n", page); lineEnd && lineEnd->text == u"\r\n")
        return LogEncoding{.name = name, .codePage = page};
    return badInput(Tr::sentence("The encoding \"%1\" is not known.").arg(name),
                    Tr::sentence("Name a Windows code page by its number, or choose one of: %1.")
                        .arg(usualEncodingNames().join(u", "_s)));
}

QStringList usualEncodingNames()
{
    return u"UTF-8 UTF-16LE UTF-16BE GBK Big5 Shift_JIS EUC-KR cp437 cp850 cp852 cp857 cp866 cp1250 cp1251 cp1252 cp1254"_s
        .split(u' ');
}

} // namespace tw
