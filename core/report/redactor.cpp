#include "core/report/redactor.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QDir>
#include <QSysInfo>

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype shortestName = 3;
constexpr qsizetype mostNames = 64; ///< Of each kind.
constexpr auto redactionOptions = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption
                                  | QRegularExpression::UseUnicodePropertiesOption;

QString replaceSecrets(const QString &text, const QRegularExpression &pattern, const QString &replacement)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        const bool hasGroup = match.hasCaptured(u"secret");
        const qsizetype start = hasGroup ? match.capturedStart(u"secret") : match.capturedStart();
        result += QStringView(text).mid(copied, start - copied);
        result += replacement;
        copied = hasGroup ? match.capturedEnd(u"secret") : match.capturedEnd();
    }
    return copied == 0 ? text : result + text.mid(copied);
}

} // namespace

Redactor::Redactor(const Knowledge &knowledge)
{
    const JsonReader lists = knowledge.lists(u"redaction"_s);
    m_commonNames = lists.strings("commonNames");
    addRules(lists.strings("secrets"), {.replacement = u"[removed]"_s});
    addRules(lists.strings("addresses"), {.replacement = u"[address]"_s});
    addRules(lists.strings("companies"), {.replacement = u"[company]"_s, .findsName = true});
    addRules(lists.strings("hosts"), {.replacement = u"[host]"_s, .findsName = true});
    addRules(lists.strings("homeFolders"), {.replacement = u"[user]"_s, .findsName = true});

    QStringList parts = QDir::homePath().split(u'/', Qt::SkipEmptyParts);
    for (const QString &name : {parts.value(parts.size() - 1), qEnvironmentVariable("USERNAME"),
                                qEnvironmentVariable("USER"), qEnvironmentVariable("LOGNAME")})
        addName(name, u"[user]"_s);
    for (const QString &name : {QSysInfo::machineHostName(), QSysInfo::machineHostName().section(u'.', 0, 0),
                                qEnvironmentVariable("COMPUTERNAME"), qEnvironmentVariable("USERDOMAIN")})
        addName(name, u"[host]"_s);
    // A home folder may lie anywhere, not only where the patterns look.
    for (QString &part : parts)
        part = QRegularExpression::escape(part);
    const QString home = parts.isEmpty() ? u"(?!)"_s : parts.join(uR"([\\/]+)"_s);
    m_home = QRegularExpression(
        uR"((?<secret>%1%2)(?![\w.-]))"_s.arg(QDir::homePath().startsWith(u'/') ? u"/"_s : QString(), home),
        redactionOptions);
}

void Redactor::addRules(const QStringList &patterns, Rule rule)
{
    for (const QString &pattern : patterns) {
        rule.pattern = QRegularExpression(pattern, redactionOptions);
        m_rules << rule;
    }
}

void Redactor::addName(const QString &name, const QString &replacement)
{
    const QString lower = name.toLower();
    const bool isAscii = lower.toUtf8().size() == lower.size();
    const bool isNumber = !lower.contains(QRegularExpression(u"[^0-9.]"_s));
    if (lower.size() < (isAscii ? shortestName : 2) || isNumber || lower.startsWith(u'[')
        || m_names.keys(replacement).size() >= mostNames || m_names.contains(lower) || m_commonNames.contains(lower))
        return;
    m_names.insert(lower, replacement);
    const QString pattern = uR"((?<![a-z0-9])(?<secret>%1)(?![a-z0-9]))"_s.arg(QRegularExpression::escape(lower));
    m_namePatterns.append({QRegularExpression(pattern, redactionOptions), replacement});
    // A longer name may hold a shorter one.
    std::stable_sort(m_namePatterns.begin(), m_namePatterns.end(),
                     [](const auto &a, const auto &b) { return a.first.pattern().size() > b.first.pattern().size(); });
}

void Redactor::learn(const QString &text)
{
    for (const Rule &rule : m_rules) {
        if (!rule.findsName)
            continue;
        QStringList names;
        for (const QRegularExpressionMatch &match : rule.pattern.globalMatch(text))
            names << match.captured(u"secret");
        names.removeDuplicates();
        for (const QString &name : std::as_const(names))
            addName(name, rule.replacement);
    }
}

void Redactor::hide(const QStringList &words)
{
    // A path is printed with either slash, single or doubled.
    static const QRegularExpression slashes(uR"((?:\\[\\/])+)"_s);
    for (const QString &word : words) {
        const QString pattern = QRegularExpression::escape(word.trimmed()).split(slashes).join(uR"([\\/]+)"_s);
        // Two letters are part of too many other words.
        const QString form = word.trimmed().size() < shortestName ? u"(?<![a-z0-9])%1(?![a-z0-9])"_s : u"%1"_s;
        if (!pattern.isEmpty())
            m_hidden << QRegularExpression(form.arg(pattern), redactionOptions);
    }
    std::ranges::stable_sort(m_hidden, std::greater(),
                             [](const QRegularExpression &one) { return one.pattern().size(); });
}

QString Redactor::redact(const QString &text) const
{
    QString result = text;
    for (const Rule &rule : m_rules)
        result = replaceSecrets(result, rule.pattern, rule.replacement);
    result = replaceSecrets(result, m_home, u"[home]"_s);
    // Before the learned names, one of which may be a part of these.
    for (const QRegularExpression &pattern : m_hidden)
        result = replaceSecrets(result, pattern, u"[hidden]"_s);
    for (const auto &[pattern, replacement] : m_namePatterns)
        result = replaceSecrets(result, pattern, replacement);
    return result;
}

} // namespace tw
