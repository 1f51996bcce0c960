#include "core/report/redactor.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/platform/files.h"

#include <QDir>
#include <QSysInfo>

namespace tw {
namespace {

constexpr qsizetype shortestName = 3;
constexpr qsizetype mostNames = 64;
constexpr auto redactionOptions = QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption
                                  | QRegularExpression::UseUnicodePropertiesOption;

struct RedactionRules
{
    struct Rule
    {
        QRegularExpression pattern;
        QString replacement;
        bool teachesName = false;
    };

    QList<Rule> rules;
    QStringList commonNames; ///< Too common to remove wherever they stand, and no secret.
};

const RedactionRules &redactionRules()
{
    static const RedactionRules loaded = [] {
        const Json json = readJsonFile(u":/redaction.json"_s).valueOr({});
        const JsonReader reader(json, {});
        RedactionRules read{{}, reader.strings("commonNames")};
        const auto add = [&](const char *key, const QString &replacement, bool teachesName) {
            for (const QString &pattern : reader.strings(key))
                read.rules << RedactionRules::Rule{QRegularExpression(pattern, redactionOptions), replacement,
                                                   teachesName};
        };
        add("secrets", u"[removed]"_s, false);
        add("hosts", u"[host]"_s, true);
        add("homeFolders", u"[user]"_s, true);
        return read;
    }();
    return loaded;
}

QString replaceSecrets(const QString &text, const QRegularExpression &pattern, const QString &replacement)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += QStringView(text).mid(copied, match.capturedStart(u"secret") - copied);
        result += replacement;
        copied = match.capturedEnd(u"secret");
    }
    return copied == 0 ? text : result + text.mid(copied);
}

} // namespace

Redactor::Redactor()
{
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

void Redactor::addName(const QString &name, const QString &replacement)
{
    const QString lower = name.toLower();
    const bool isAscii = lower.toUtf8().size() == lower.size();
    const bool isNumber = !lower.contains(QRegularExpression(u"[^0-9.]"_s));
    if (lower.size() < (isAscii ? shortestName : 2) || isNumber || lower.startsWith(u'[') || m_names.size() >= mostNames
        || m_names.contains(lower) || redactionRules().commonNames.contains(lower))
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
    for (const RedactionRules::Rule &rule : redactionRules().rules) {
        if (!rule.teachesName)
            continue;
        QStringList names;
        for (const QRegularExpressionMatch &match : rule.pattern.globalMatch(text))
            names << match.captured(u"secret");
        names.removeDuplicates();
        for (const QString &name : std::as_const(names))
            addName(name, rule.replacement);
    }
}

QString Redactor::redact(const QString &text) const
{
    QString result = text;
    for (const RedactionRules::Rule &rule : redactionRules().rules)
        result = replaceSecrets(result, rule.pattern, rule.replacement);
    result = replaceSecrets(result, m_home, u"[home]"_s);
    for (const auto &[pattern, replacement] : m_namePatterns)
        result = replaceSecrets(result, pattern, replacement);
    return result;
}

} // namespace tw
