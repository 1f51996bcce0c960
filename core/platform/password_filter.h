#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace tw {

/// The text without the names and passwords in its addresses, for a log or a message.
QString withoutPasswords(QString text);

/// Puts stars for these passwords where a program prints them in an address, as in "http://me:secret@gate".
class PasswordFilter
{
public:
    explicit PasswordFilter(const QStringList &passwords);

    /// Holds back an end that may be the start of a password.
    QByteArray feed(const QByteArray &bytes);
    QByteArray finish();

private:
    QByteArrayList m_secrets; ///< Each between its ":" and "@".
    QByteArray m_held;
};

} // namespace tw
