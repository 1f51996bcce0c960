#include "core/source/source_text.h"

#include "core/base/text.h"

#include <algorithm>

namespace tw {
namespace {

// In these patterns the first group is a comment, and the second what a string holds.

const QRegularExpression &cppCommentOrString()
{
    static const QRegularExpression pattern(
        // // to the end of the line, or /* to here */
        uR"re((//(?:\\\r?\n|[^\n])*+|/\*[\s\S]*?\*/))re"
        // 1'000 begins no character
        uR"re(|\b\d\w*+(?:'\w++)++(*SKIP)(*F))re"
        // #include <long.h>    #error this and that
        uR"re(|(?|^[ \t]*+#[ \t]*+(?:include|error|warning)\b((?:(?!/[/*])[^\n])*+))re"
        // R"end(raw)end"    "text"    'c'
        uR"re(|R"(?=[^\s()]{0,16}\()((\w*+)\([\s\S]*?\)\3)")re"
        uR"re(|"((?:[^"\\\n]++|\\\r?[\s\S])*+)"|'((?:[^'\\\n]++|\\.)*+)'))re"_s,
        QRegularExpression::MultilineOption);
    return pattern;
}

const QRegularExpression &pythonCommentOrString()
{
    // # comment    """a docstring, which counts as a comment"""    "text"    'text'
    static const QRegularExpression pattern(uR"re((#[^\n]*+|"""[\s\S]*?"""|'''[\s\S]*?'''))re"
                                            uR"re(|(?|"((?:[^"\\\n]++|\\\r?[\s\S])*+)")re"
                                            uR"re(|'((?:[^'\\\n]++|\\\r?[\s\S])*+)'))re"_s);
    return pattern;
}

const QRegularExpression &cmakeCommentOrString()
{
    // # comment    "text"
    static const QRegularExpression pattern(uR"re((#[^\n]*+)|"((?:[^"\\]++|\\[\s\S])*+)")re"_s);
    return pattern;
}

void blankOut(QString &text, const QRegularExpressionMatch &match, int group)
{
    QChar *const characters = text.data();
    for (qsizetype at = match.capturedStart(group); at < match.capturedEnd(group); ++at) {
        if (characters[at] != u'\n' && characters[at] != u'\r')
            characters[at] = u' ';
    }
}

/// Where the first import begins.
qsizetype pythonHeadEnd(const QString &code)
{
    static const QRegularExpression import(uR"(^(?:import|from)[ \t]+(?!__future__\b))"_s,
                                           QRegularExpression::MultilineOption);
    return std::max<qsizetype>(0, code.indexOf(import));
}

/// After the last #include that precedes all code and that no #if governs, apart from the file's own guard.
qsizetype cppHeadEnd(const QString &code)
{
    // #ifndef KERNELS_H
    // #define KERNELS_H
    static const QRegularExpression guard(uR"(\A\s*(?:#\s*pragma\s+once\s*)?#\s*(?:ifndef\s+|if\s*!\s*defined[\s(]+))"
                                          uR"((\w+)[\s)]*#\s*define\s+\1\b[^\n]*\n(?!\s*#\s*(?:endif|else)))"_s);
    static const QRegularExpression directive(uR"(\G\s*#[ \t]*(\w+(?: once)?)(?:\\\r?\n|[^\n])*+\n)"_s);
    const QRegularExpressionMatch guarded = guard.match(code);
    qsizetype end = guarded.hasMatch() ? guarded.capturedEnd() : 0;
    int depth = 0;
    for (const QRegularExpressionMatch &match : directive.globalMatch(code, end)) {
        const QStringView name = match.capturedView(1);
        if (name.startsWith(u"if"))
            ++depth;
        else if (name == u"endif")
            --depth;
        else if (depth == 0 && (name == u"include" || name == u"pragma once"))
            end = match.capturedEnd();
        if (depth < 0)
            break;
    }
    return end;
}

} // namespace

SourceText::SourceText(const QString &fileName, const QByteArray &bytes)
    : m_fileName(fileName), m_byteOrderMark(bytes.startsWith("\xEF\xBB\xBF") ? bytes.first(3) : QByteArray()),
      m_lineEnding(bytes.contains("\r\n") ? u"\r\n"_s : u"\n"_s)
{
    if (fileName.endsWith(u".py"))
        m_language = Language::Python;
    else if (fileName.endsWith(u".cmake") || fileName == u"CMakeLists.txt")
        m_language = Language::CMake;
    setText(QString::fromLatin1(QByteArrayView(bytes).sliced(m_byteOrderMark.size())));
}

void SourceText::setText(const QString &text)
{
    static const QMap<Language, QRegularExpression> patterns{{Language::Cpp, cppCommentOrString()},
                                                             {Language::Python, pythonCommentOrString()},
                                                             {Language::CMake, cmakeCommentOrString()}};
    m_text = m_codeAndStrings = m_code = text;
    for (const QRegularExpressionMatch &match : patterns.value(m_language).globalMatch(m_text)) {
        blankOut(m_codeAndStrings, match, 1);
        blankOut(m_code, match, 1);
        blankOut(m_code, match, 2);
    }
}

const QString &SourceText::view(Patch::Scope scope) const
{
    if (scope == Patch::Scope::Text)
        return m_text;
    return scope == Patch::Scope::Code ? m_code : m_codeAndStrings;
}

/// A group stands for the file's own text at its place, with its comments and strings.
QString SourceText::expanded(const QString &replacement, const QRegularExpressionMatch &match) const
{
    const int groups = match.regularExpression().captureCount();
    const auto digitAt = [&](qsizetype at) { return at < replacement.size() ? replacement.at(at).digitValue() : -1; };
    QString text;
    for (qsizetype at = 0; at < replacement.size(); ++at) {
        int group = replacement.at(at) == u'\\' ? digitAt(at + 1) : -1;
        if (group < 0 || group > groups) {
            text += replacement.at(at) == u'\n' ? m_lineEnding : replacement.at(at);
            continue;
        }
        ++at;
        // "\120" is the first group and "20", unless there are twelve groups.
        if (group > 0 && digitAt(at + 1) >= 0 && 10 * group + digitAt(at + 1) <= groups)
            group = 10 * group + digitAt(++at);
        if (match.hasCaptured(group))
            text += QStringView(m_text).sliced(match.capturedStart(group), match.capturedLength(group));
    }
    return text;
}

void SourceText::apply(const Patch::Edit &edit)
{
    QString edited;
    QStringList needed;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : edit.find.globalMatch(view(edit.scope))) {
        edited += QStringView(m_text).sliced(copied, match.capturedStart() - copied);
        edited += expanded(edit.replace, match);
        copied = match.capturedEnd();
        for (const QString &lines : edit.needs)
            needed << expanded(lines, match);
    }
    edited += QStringView(m_text).sliced(copied);
    if (edited != m_text)
        setText(edited);
    needed.removeDuplicates();
    for (const QString &lines : std::as_const(needed))
        addToHead(lines);
}

void SourceText::addToHead(const QString &lines)
{
    // #include "a.h" is as good as # include <a.h>
    static const QRegularExpression spelling(uR"([ \t\r"<>])"_s);
    const auto plain = [](QString text) { return QString(u'\n' + text.remove(spelling) + u'\n'); };
    if (plain(m_codeAndStrings).contains(plain(lines)))
        return;
    qsizetype end = m_language == Language::Python ? pythonHeadEnd(m_code) : cppHeadEnd(m_code);
    // That line may end in a comment that goes on.
    const QStringView head = QStringView(m_text).first(end);
    if (m_language == Language::Cpp
        && head.lastIndexOf(u"/*") > std::max(head.lastIndexOf(u"*/"), head.lastIndexOf(u"//")))
        end = head.lastIndexOf(u'\n', head.lastIndexOf(u"/*")) + 1;
    setText(QString(m_text).insert(end, lines + m_lineEnding));
}

} // namespace tw
