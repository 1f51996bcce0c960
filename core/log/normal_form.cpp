#include "core/log/normal_form.h"

#include <array>

namespace tw {
namespace {

/// 0 for a byte that is left out.
constexpr uchar skeletonByte(uchar byte)
{
    if (byte <= ' ' || byte == '/' || byte == '\\' || byte == '\'' || byte == '"')
        return 0;
    if (byte < 0x80)
        return byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte;
    // These lead the typographic quotes and the no-break space.
    if (byte == 0xE2 || byte == 0xC2)
        return 0;
    if (byte >= 0xC0)
        return byte == 0xD1 ? 0xD0 : byte;
    // Capital and small letters of Latin-1 and Cyrillic share their low four bits. So do the quotes with these.
    const int low = byte & 0x0F;
    return low == 0 || low == 8 || low == 9 || low == 12 || low == 13 ? 0 : uchar(0x80 | low);
}

constexpr std::array<uchar, 256> skeletonBytes = [] {
    std::array<uchar, 256> bytes{};
    for (size_t i = 0; i < bytes.size(); ++i)
        bytes[i] = skeletonByte(uchar(i));
    return bytes;
}();

char16_t normalUnit(char16_t unit)
{
    switch (unit) {
    case u'\t':
    case u'\u00a0':
        return u' ';
    case u'\\':
        return u'/';
    case u'\u2018':
    case u'\u2019':
        return u'\'';
    case u'\u201c':
    case u'\u201d':
        return u'"';
    default:
        return unit;
    }
}

} // namespace

QString normalForm(QStringView text, QList<qsizetype> *origins)
{
    QString normal(text.size(), Qt::Uninitialized);
    auto *output = reinterpret_cast<char16_t *>(normal.data());
    const char16_t *input = text.utf16();
    const qsizetype size = text.size();
    qsizetype length = 0;
    for (qsizetype i = 0; i < size; ++i) {
        const char16_t unit = normalUnit(input[i]);
        if (unit == u' ' ? length == 0 || output[length - 1] == u' '
                         : input[i] == u'\\' && i > 0 && input[i - 1] == u'\\')
            continue;
        output[length++] = unit;
        if (origins)
            origins->append(i);
    }
    if (origins)
        origins->append(size);
    normal.truncate(length > 0 && output[length - 1] == u' ' ? length - 1 : length);
    return normal;
}

char *writeSkeleton(QByteArrayView utf8, char *output)
{
    // No branch: a byte that is left out gets overwritten.
    const uchar *bytes = skeletonBytes.data();
    for (const char input : utf8) {
        const uchar byte = bytes[uchar(input)];
        *output = char(byte);
        output += byte != 0 ? 1 : 0;
    }
    return output;
}

bool isSkeletonByte(uchar byte)
{
    return byte != 0 && skeletonBytes[byte] == byte;
}

QByteArray skeletonOf(QStringView text)
{
    const QByteArray utf8 = text.toUtf8();
    QByteArray skeleton(utf8.size(), Qt::Uninitialized);
    char *begin = skeleton.data();
    skeleton.truncate(writeSkeleton(utf8, begin) - begin);
    return skeleton;
}

} // namespace tw
