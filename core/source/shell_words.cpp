#include "core/source/shell_words.h"

#include <QRegularExpression>

#include <utility>

namespace tw {
namespace {

Error needsShellError(const QString &part)
{
    return badInput(Tr::sentence("This line needs a shell for \"%1\", and Torchwright never runs a line.").arg(part),
                    Tr::sentence("Paste only the install command, with every value written out."));
}

/// Joins continued lines, and drops the prompt before each.
QString withoutPrompts(QString text)
{
    // A backslash for sh, a caret for cmd and a backtick for PowerShell, then perhaps the shell's second prompt.
    static const QRegularExpression continuation(uR"((?:\h[\\^`]\h*\n|[\^`]\n)\h*(?:>>? |More\? )?|(?<=["'])\\\n)"_s);
    // (venv) PS C:\AI>    C:\AI>    me@pc:~/ai$    $    >>>    !    %    RUN
    static const QRegularExpression prompt(
        uR"(^\h*(\([^()\n]*\)\h*)*(PS\b[^>\n]*>|[A-Za-z]:\\(?![^>\n]*\binstall\s)[^>\n]*>|)"
        uR"(\[?[\w.-]+@[\w.-]+[: ][^$#%\n]*[$#%]\h|\$\h|RUN\h|[>!%\x{276f}]+)?)"_s,
        QRegularExpression::MultilineOption);
    // Root's prompt, where it is no comment among other lines.
    static const QRegularExpression rootPrompt(uR"(\A#\h+(?=[^\n]*\z))"_s);
    return text.replace(continuation, u" "_s).remove(rootPrompt).remove(prompt);
}

class CommandSplitter
{
public:
    explicit CommandSplitter(QString text) : m_text(std::move(text)) {}

    Result<QList<QStringList>> split()
    {
        while (m_at < m_text.size()) {
            if (const Status read = readNext(); !read)
                return read.error();
        }
        endCommand();
        return m_commands;
    }

private:
    QChar ahead(qsizetype distance) const { return m_at + distance < m_text.size() ? m_text[m_at + distance] : u'\n'; }

    /// Moves past the pattern if it matches here.
    QRegularExpressionMatch skip(const QRegularExpression &pattern)
    {
        QRegularExpressionMatch match =
            pattern.match(m_text, m_at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        m_at += match.capturedLength();
        return match;
    }

    Status readNext()
    {
        // A comment, or the mark of a continued line whose break was lost.
        static const QRegularExpression nothing(uR"(#.*|[\\^`](?=\s|\z))"_s);
        // "|", "2>&1", "> log.txt", but not the sign in "name >= 1.2"
        static const QRegularExpression plumbing(uR"(\|+|\d?>>?&\d|\d?[<>]++(?!=|\h*\d))"_s);
        if (m_word.isEmpty()) {
            if (skip(nothing).hasMatch() || (m_words.isEmpty() && readCmdAssignment()))
                return Done{};
            if (const QRegularExpressionMatch match = skip(plumbing); match.hasMatch())
                return needsShellError(match.captured());
        }
        const QChar letter = ahead(0);
        if (letter == u'|')
            return needsShellError(letter);
        // An apostrophe inside a word is a letter, as in C:\Users\O'Brien.
        if (letter == u'"' || (letter == u'\'' && (m_word.isEmpty() || m_word.endsWith(u'='))))
            return readQuoted(letter);
        if (endsCommand(letter))
            endCommand();
        else if (letter.isSpace())
            endWord();
        else
            m_word += escapesNext() ? m_text[++m_at] : letter;
        ++m_at;
        return Done{};
    }

    /// cmd's `set` takes all up to the next command for the value, with its spaces and semicolons.
    bool readCmdAssignment()
    {
        static const QRegularExpression assignment(
            uR"re((?i)set\h+(?|"(\w+=[^\n]*?)"\h*(?=&|\n|\z)|(\w+=[^&\n]*)))re"_s);
        static const QRegularExpression quotedValue(uR"re(\A(\w+=)"([^"]*)"\z)re"_s);
        const QRegularExpressionMatch match = skip(assignment);
        if (match.hasMatch())
            m_words << match.captured(1).trimmed().replace(quotedValue, u"\\1\\2"_s);
        return match.hasMatch();
    }

    bool endsCommand(QChar letter) const
    {
        // URL#egg=name&subdirectory=folder
        if (letter == u'&')
            return !m_word.contains(u"://") || !ahead(1).isLetter();
        // LIST=8.6;8.9
        if (letter == u';')
            return m_word.isEmpty() || !ahead(1).isDigit();
        return letter == u'\n';
    }

    /// `./my\ folder` and `.\[extra\]` are sh's; any other backslash may belong to a Windows path.
    bool escapesNext() const
    {
        if (ahead(0) != u'\\')
            return false;
        const bool inPosixPath = m_word.contains(u'/') && !m_word.contains(u'\\');
        return ahead(1) == u'[' || ahead(1) == u']' || (ahead(1) == u' ' && inPosixPath);
    }

    Status readQuoted(QChar quote)
    {
        for (++m_at; m_at < m_text.size() && ahead(0) != quote; ++m_at) {
            // In "C:\folder\" the quote closes.
            if (ahead(0) == u'\\' && ahead(1) == quote && !ahead(2).isSpace())
                ++m_at;
            m_word += ahead(0) == u'\n' ? u' ' : ahead(0);
        }
        if (m_at++ >= m_text.size())
            return badInput(Tr::sentence("A quotation mark in this line is never closed."),
                            Tr::sentence("Copy the whole line again."));
        return Done{};
    }

    void endWord()
    {
        if (!m_word.isEmpty())
            m_words << std::exchange(m_word, {});
    }

    void endCommand()
    {
        endWord();
        if (!m_words.isEmpty())
            m_commands << std::exchange(m_words, {});
    }

    QString m_text;
    qsizetype m_at = 0;
    QString m_word;
    QStringList m_words;
    QList<QStringList> m_commands;
};

} // namespace

QString withoutDecoration(const QString &pasted)
{
    static const QRegularExpression invisible(uR"([\x{feff}\x{200b}-\x{200f}\x{202a}-\x{202e}\x{2060}\x{ad}])"_s);
    static const QRegularExpression lineBreak(uR"(\r\n?|[\x{2028}\x{2029}])"_s);
    static const QRegularExpression space(uR"(\h)"_s);
    static const QRegularExpression doubleQuote(uR"([\x{201c}-\x{201f}\x{ff02}])"_s);
    static const QRegularExpression singleQuote(uR"([\x{2018}-\x{201b}])"_s);
    // A word processor makes one long dash of an option's two hyphens, and also of its one.
    static const QRegularExpression longOption(uR"((?<=\s)[\x{2013}\x{2014}]-?(?=[a-z]{3}|no-))"_s);
    static const QRegularExpression shortOption(uR"((?<=\s)[\x{2013}\x{2014}](?=\w)|[\x{2010}\x{2011}\x{2212}])"_s);
    // ```bash on a line of its own, or `inline`
    static const QRegularExpression markdown(uR"((?s)\A(?|```\w* *\n(.*?)(?:```)?|`+([^`]*)`+)\z)"_s);
    QString text = pasted;
    text.remove(invisible).replace(lineBreak, u"\n"_s).replace(space, u" "_s);
    text.replace(doubleQuote, u"\""_s).replace(singleQuote, u"'"_s);
    text.replace(longOption, u"--"_s).replace(shortOption, u"-"_s);
    return text.trimmed().replace(markdown, u"\\1"_s).trimmed();
}

Result<QList<QStringList>> splitCommands(const QString &line)
{
    // $(python -V)    `nproc`
    static const QRegularExpression substitution(uR"(\$\([^)\n]{0,40}\)?|`[^`\s][^`\n]*`)"_s);
    const QString text = withoutPrompts(line);
    if (const QRegularExpressionMatch match = substitution.match(text); match.hasMatch())
        return needsShellError(match.captured().left(44));
    return CommandSplitter(text).split();
}

} // namespace tw
