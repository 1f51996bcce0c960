#pragma once

#include <QMap>
#include <QString>

namespace tw::test {

/// Contents by path.
using Files = QMap<QString, QByteArray>;

/// An uncompressed zip archive. The names go in as they are, even `../x`.
QByteArray zipBytes(const Files &files);

/// A pure wheel of these files; name it `NAME-VERSION-py3-none-any.whl`. `metadata` holds further lines for METADATA.
QByteArray wheelBytes(const QString &name, const QString &version, Files files, const QByteArray &metadata = {});

} // namespace tw::test
