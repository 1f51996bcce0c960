#pragma once

#include "core/knowledge/knowledge.h"

#include <QMap>
#include <QRegularExpression>

namespace tw {

/// Removes user and host names, home folders, e-mail addresses, tokens and passwords, by the patterns in
/// the knowledge's redaction.json. It starts out knowing this machine's names.
class Redactor
{
public:
    explicit Redactor(const Knowledge &knowledge = Knowledge::builtIn());

    /// Learns the names that `text` gives away, as in a home folder or a prompt, to remove them elsewhere too.
    void learn(const QString &text);
    /// Removes these too, wherever they stand and in any case.
    void hide(const QStringList &words);
    QString redact(const QString &text) const;

private:
    struct Rule
    {
        QRegularExpression pattern; ///< Its group `secret` goes, or else all that it matches.
        QString replacement;
        bool findsName = false;
    };

    void addRules(const QStringList &patterns, Rule rule);
    void addName(const QString &name, const QString &replacement);

    QList<Rule> m_rules;
    QStringList m_commonNames;      ///< Too common to remove wherever they stand, and no secret.
    QMap<QString, QString> m_names; ///< In lower case, with what replaces each.
    QList<std::pair<QRegularExpression, QString>> m_namePatterns;
    QRegularExpression m_home;
    QList<QRegularExpression> m_hidden; ///< The longest first.
};

} // namespace tw
