#pragma once

#include "core/base/result.h"

#include <QProcessEnvironment>
#include <QUrl>

namespace tw {

/// What the user chose. docs/network.md says what each kind does.
struct ProxyChoice
{
    enum class Kind { System, None, Address };

    Kind kind = Kind::System;
    QUrl address; ///< It may hold a password.

    /// "system", "none" or the whole address. Only for storing: it may hold a password.
    QString stored() const;
    /// The same, with stars for a password.
    QString shown() const;
};

/// Reads "system", "none" or an address such as "127.0.0.1:7890". No error repeats the text.
Result<ProxyChoice> readProxyChoice(const QString &text);

/// The proxy on the way to `url`; empty for a direct connection. It may hold a password.
/// Asking the system can take seconds.
QUrl proxyFor(const ProxyChoice &choice, const QUrl &url);

/// Makes git, pip and their kind use the proxy that proxyFor() gives. `destinations` are the addresses that the user
/// has set, which the system may exempt.
void addProxyVariables(QProcessEnvironment &environment, const ProxyChoice &choice, const QList<QUrl> &destinations);

/// The passwords in the environment's proxy variables, as they are spelled there.
QStringList proxyPasswordsIn(const QProcessEnvironment &environment);

/// With stars for a password.
QString shownAddress(const QUrl &address);

} // namespace tw
