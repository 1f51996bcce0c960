#pragma once

#include <QMap>
#include <QRegularExpression>

namespace tw {

/// Removes user and host names, home folders, e-mail addresses, tokens and passwords, by the patterns in
/// resources/redaction.json. It starts out knowing this machine's names.
class Redactor
{
public:
    Redactor();

    /// Learns the names that `text` gives away, as in a home folder or a prompt, to remove them elsewhere too.
    void learn(const QString &text);
    QString redact(const QString &text) const;

private:
    void addName(const QString &name, const QString &replacement);

    QMap<QString, QString> m_names; ///< In lower case, with what replaces each.
    QList<std::pair<QRegularExpression, QString>> m_namePatterns;
    QRegularExpression m_home;
};

} // namespace tw
