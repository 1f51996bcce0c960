#include "core/platform/password_filter.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace tw {

QString withoutPasswords(QString text)
{
    // proxy=me:s@cr/t@gate:3128
    static const QRegularExpression ofProxy(uR"((?i)((?:proxy=|--proxy )(?:\w+://)?).*@)"_s);
    // https://me:secret@host/simple
    static const QRegularExpression ofAddress(uR"((?<=://)[^/\s]+@)"_s);
    return text.replace(ofProxy, u"\\1"_s).remove(ofAddress);
}

PasswordFilter::PasswordFilter(const QStringList &passwords)
{
    for (const QString &password : passwords)
        m_secrets << ':' + password.toUtf8() + '@';
}

QByteArray PasswordFilter::feed(const QByteArray &bytes)
{
    QByteArray text = finish() + bytes;
    for (const QByteArray &secret : std::as_const(m_secrets))
        text.replace(secret, ":***@");
    qsizetype held = 0;
    for (const QByteArray &secret : std::as_const(m_secrets)) {
        for (qsizetype size = 1; size < secret.size(); ++size) {
            if (text.endsWith(QByteArrayView(secret).first(size)))
                held = std::max(held, size);
        }
    }
    m_held = text.right(held);
    text.chop(held);
    return text;
}

QByteArray PasswordFilter::finish()
{
    return std::exchange(m_held, {});
}

} // namespace tw
