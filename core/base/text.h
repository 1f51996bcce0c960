#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QString>

namespace tw {

using namespace Qt::StringLiterals;

/// Named values, such as the versions found on a machine or in a log. An absent name is unknown.
using Facts = QMap<QString, QString>;

class Sentence;

/// Every text written in C++ for the user goes through `Tr::tr("...")`, or through `Tr::sentence("...")` if it may be
/// stored.
struct Tr
{
    static Sentence sentence(const char *english);
    Q_DECLARE_TR_FUNCTIONS(tw::Tr)
};

/// An English text from a file under resources/, in the user's language. Unknown texts come back unchanged.
QString translated(const QString &english);

/// Replaces each `{name}` that `values` holds. Inserted values are never searched for further names.
QString filled(const QString &text, const Facts &values);

/// The names between braces in `text`.
QStringList placeholdersOf(const QString &text);

/// "1.5 GB", in the user's locale.
QString formatSize(qint64 bytes);

/// Decodes a small hand-saved file in the encoding of its byte-order mark, or else as UTF-8. NULs are dropped.
QString decodeUnicode(QByteArrayView bytes);

} // namespace tw
