#pragma once

#include <QDataStream>
#include <QIODevice>
#include <QRegularExpression>

namespace tw::test {

/// A stand-in for a library that nvcc made: the headers of one fat binary for each target, such as "sm_86", and no
/// code. `padding` comes first. It cannot be loaded.
inline QByteArray standInKernels(const QStringList &targets, qsizetype padding = 0)
{
    QByteArray bytes = QByteArray(padding, ' ') + ".nv_fatb";
    QDataStream out(&bytes, QIODevice::Append);
    out.setByteOrder(QDataStream::LittleEndian);
    constexpr quint32 header = 64;
    constexpr quint64 payload = 8;
    for (const QString &target : targets) {
        const quint64 flags = (target.endsWith(u'a') ? 0x100000U : 0U) | (target.endsWith(u'f') ? 0x200000U : 0U);
        const quint32 architecture = QString(target).remove(QRegularExpression(QStringLiteral("\\D"))).toUInt();
        out << quint32(0xBA55ED50) << quint16(1) << quint16(16) << quint64(header + payload);
        out << quint16(target.startsWith(u"sm") ? 2 : 1) << quint16(0x101) << header << payload << quint64(0);
        out << quint32(0) << architecture << quint64(0) << flags << quint64(0) << quint64(0) << payload;
    }
    return bytes;
}

} // namespace tw::test
