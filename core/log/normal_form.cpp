#include "core/log/normal_form.h"

#include <array>

#if defined(__GNUC__) && defined(__x86_64__)
#include <tmmintrin.h>
#endif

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

char *writeSkeletonByBytes(const uchar *input, const uchar *end, char *output)
{
    // No branch: a byte that is left out gets overwritten.
    const uchar *bytes = skeletonBytes.data();
    for (; input != end; ++input) {
        const uchar byte = bytes[*input];
        *output = char(byte);
        output += byte != 0 ? 1 : 0;
    }
    return output;
}

#if defined(__GNUC__) && defined(__x86_64__)

/// For each choice among eight bytes, the shuffle that moves the chosen ones to the front, and their number.
struct Packings
{
    quint64 shuffle[256] = {};
    uchar count[256] = {};
};

constexpr Packings packings = [] {
    Packings all;
    for (unsigned chosen = 0; chosen < 256; ++chosen) {
        for (quint64 byte = 0; byte < 8; ++byte) {
            if ((chosen >> byte & 1) != 0)
                all.shuffle[chosen] |= byte << (8 * all.count[chosen]++);
        }
    }
    return all;
}();

__attribute__((target("ssse3"))) inline char *writePacked(__m128i bytes, unsigned chosen, char *output)
{
    const __m128i shuffle = _mm_cvtsi64_si128(qint64(packings.shuffle[chosen]));
    _mm_storel_epi64(reinterpret_cast<__m128i *>(output), _mm_shuffle_epi8(bytes, shuffle));
    return output + packings.count[chosen];
}

/// Every byte of a log passes here. This does for 16 bytes of ASCII at once what skeletonByte() does for one.
__attribute__((target("ssse3"))) char *writeSkeletonByShuffles(const uchar *input, const uchar *end, char *output)
{
    for (; end - input >= 16; input += 16) {
        const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i *>(input));
        if (_mm_movemask_epi8(bytes) != 0) {
            output = writeSkeletonByBytes(input, input + 16, output);
            continue;
        }
        const __m128i slashes = _mm_cmpeq_epi8(bytes, _mm_set1_epi8('/')) | _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\'));
        const __m128i quotes = _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\'')) | _mm_cmpeq_epi8(bytes, _mm_set1_epi8('"'));
        const auto kept = unsigned(_mm_movemask_epi8(_mm_cmpgt_epi8(bytes, _mm_set1_epi8(' ')) & ~(slashes | quotes)));
        const __m128i capitals =
            _mm_cmpgt_epi8(bytes, _mm_set1_epi8('A' - 1)) & _mm_cmplt_epi8(bytes, _mm_set1_epi8('Z' + 1));
        const __m128i folded = bytes | (capitals & _mm_set1_epi8('a' - 'A'));
        output = writePacked(folded, kept & 0xFF, output);
        output = writePacked(_mm_srli_si128(folded, 8), kept >> 8, output);
    }
    return writeSkeletonByBytes(input, end, output);
}

#endif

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
    const auto *input = reinterpret_cast<const uchar *>(utf8.data());
    const uchar *end = input + utf8.size();
#if defined(__GNUC__) && defined(__x86_64__)
    static const bool canShuffle = __builtin_cpu_supports("ssse3");
    if (canShuffle && utf8.size() >= 16)
        return writeSkeletonByShuffles(input, end, output);
#endif
    return writeSkeletonByBytes(input, end, output);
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
