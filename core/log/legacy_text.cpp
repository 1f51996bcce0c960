#include "core/log/legacy_text.h"

#include "core/platform/codepage.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <climits>

namespace tw {
namespace {

constexpr std::array legacyPages{1252, 936, 866, 1251, 932, 949, 950, 850, 1250};

/// Nearly any bytes are valid in the East Asian pages, but only the right page turns them into everyday characters.
bool isEverydayCharacter(QChar character)
{
    static const auto everyday = [] {
        std::bitset<0x10000> set;
        for (
            const QChar letter : QStringView(
                u"的一是不了在有中为上个用到以要时来出会可也能对下过后作和与或从将被此该已未无法找打开文件包括含目录系统指定"
                u"错误警告注意参见数类型函义声明标识符号语缺少内部外命令程序运行编译器模块板实例化引析解转换重载成员变量常"
                u"表达式值正创建库象生代码页请使需求应输入名称路径太长拒绝访问空间足项选忽略知版本支持效初始失败户确位置前"
                u"為個時來會對過後與從將該無開錄統錯誤參見數類義聲標識號語內運編譯組塊實轉換載員變達庫碼頁請應輸稱徑長絕訪問"
                u"間項選敗戶確檔案別宣設資料執具現存取認処理発見場合関使識別子型構文開込続行宣言定義変換参照必要"
                u"이가을를은는의에서로으할수없습니다있합파일포함열찾지정된경고오류참조식별자선언되않았형변환사용함인스턴화템플릿"
                u"컴하는중기호외부확내또는명령실행프로그램배치아닙모듈시템코드페현재표문생성라브러리및개체구잘못액세거었한대해"
                u"оеаинтслвркмдпуяыьгзбчйжшюцщхфНПОСВУИКД"
                u"äöüßéèêàçñóíáúãõôìòùÄÖÜÉąęłśżćčěřšžý"
                u"“”‘’，。：、（）「」；\u00a0"))
            set.set(letter.unicode());
        for (char16_t kana = u'ぁ'; kana <= u'ー'; ++kana)
            set.set(kana);
        return set;
    }();
    return everyday.test(character.unicode());
}

bool isAsciiLetter(QChar character)
{
    return character.unicode() < 0x80 && character.isLetter();
}

/// Points for one non-ASCII character: at most two for each byte that it took.
int plausibility(QChar before, QChar character, QChar after)
{
    const bool everyday = isEverydayCharacter(character);
    const bool inLatinWord = isAsciiLetter(before) || isAsciiLetter(after);
    switch (character.script()) {
    case QChar::Script_Latin:
        return everyday && inLatinWord ? 2 : -1;
    case QChar::Script_Cyrillic:
        if (inLatinWord || (character.isUpper() && before.isLower()))
            return -2;
        return everyday ? 2 : 0;
    case QChar::Script_Han:
    case QChar::Script_Hangul:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
        if (everyday)
            return 4;
        return character.unicode() >= 0xFF00 ? -1 : 0;
    default:
        if (everyday)
            return character.unicode() >= 0x3000 ? 4 : 1;
        return -2;
    }
}

int plausibility(const QString &text)
{
    int points = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i].unicode() >= 0x80)
            points += plausibility(i > 0 ? text[i - 1] : QChar(), text[i], i + 1 < text.size() ? text[i + 1] : QChar());
    }
    return points;
}

qsizetype countHighBytes(QByteArrayView bytes)
{
    return std::count_if(bytes.begin(), bytes.end(), [](char byte) { return uchar(byte) >= 0x80; });
}

/// Whether these bytes are too well-formed for chance, allowing for a character cut in half at either end.
bool isSurelyUtf8(QByteArrayView bytes)
{
    const QString text = QString::fromUtf8(bytes);
    QStringView inner = text;
    for (int i = 0; i < 2 && inner.startsWith(QChar::ReplacementCharacter); ++i)
        inner = inner.sliced(1);
    for (int i = 0; i < 2 && inner.endsWith(QChar::ReplacementCharacter); ++i)
        inner.chop(1);
    return !inner.contains(QChar::ReplacementCharacter) && plausibility(inner.toString()) >= 8;
}

} // namespace

QString LegacyDecoder::decode(QByteArrayView line)
{
    if (isSurelyUtf8(line))
        return QString::fromUtf8(line);
    // One program's UTF-8 path often leads another's message. No page uses a space as the second byte of a character.
    QString text;
    qsizetype decoded = 0;
    for (qsizetype begin = 0; begin < line.size();) {
        const qsizetype space = line.indexOf(' ', begin);
        const qsizetype end = space < 0 ? line.size() : space + 1;
        const QByteArrayView word = line.sliced(begin, end - begin);
        if (word.isValidUtf8() && countHighBytes(word) >= 6) {
            text += decodeInBestPage(line.sliced(decoded, begin - decoded)) + QString::fromUtf8(word);
            decoded = end;
        }
        begin = end;
    }
    return text + decodeInBestPage(line.sliced(decoded));
}

QString LegacyDecoder::decodeInBestPage(QByteArrayView bytes)
{
    std::optional<QString> best = decodeCodePage(bytes, m_lastPage);
    int bestPoints = best ? plausibility(*best) : INT_MIN;
    if (best && bestPoints * 2 >= countHighBytes(bytes) * 3)
        return *best;
    for (const int page : legacyPages) {
        std::optional<QString> text = decodeCodePage(bytes, page);
        const int points = text ? plausibility(*text) : INT_MIN;
        if (points > bestPoints) {
            best = std::move(text);
            bestPoints = points;
            m_lastPage = page;
        }
    }
    return best ? *best : QString::fromLatin1(bytes);
}

} // namespace tw
