#include "tests/support/zip.h"

#include "core/base/text.h"

#include <QtEndian>

namespace tw::test {
namespace {

QByteArray littleEndian(qint64 value, qsizetype size)
{
    const qint64 ordered = qToLittleEndian(value);
    return {reinterpret_cast<const char *>(&ordered), size};
}

quint32 zipChecksum(const QByteArray &bytes)
{
    quint32 sum = ~0U;
    for (const char byte : bytes) {
        sum ^= quint8(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = (sum >> 1) ^ ((sum & 1) ? 0xEDB88320U : 0);
    }
    return ~sum;
}

} // namespace

QByteArray zipBytes(const Files &files)
{
    constexpr int zipVersion = 20;
    constexpr int utf8Names = 0x800;
    constexpr int firstDay = 0x21;
    constexpr int madeOnUnix = 0x300;
    constexpr qint64 executableFile = qint64(0100755) << 16;
    QByteArray entries;
    QByteArray directory;
    for (auto file = files.begin(); file != files.end(); ++file) {
        const QByteArray name = file.key().toUtf8();
        const QByteArray head = littleEndian(zipVersion, 2) + littleEndian(utf8Names, 2) + littleEndian(0, 4)
                                + littleEndian(firstDay, 2) + littleEndian(zipChecksum(*file), 4)
                                + littleEndian(file->size(), 4).repeated(2) + littleEndian(name.size(), 2)
                                + littleEndian(0, 2);
        directory += "PK\1\2" + littleEndian(madeOnUnix + zipVersion, 2) + head + littleEndian(0, 6)
                     + littleEndian(executableFile, 4) + littleEndian(entries.size(), 4) + name;
        entries += "PK\3\4" + head + name + *file;
    }
    return entries + directory + "PK\5\6" + littleEndian(0, 4) + littleEndian(files.size(), 2).repeated(2)
           + littleEndian(directory.size(), 4) + littleEndian(entries.size(), 4) + littleEndian(0, 2);
}

QByteArray wheelBytes(const QString &name, const QString &version, Files files, const QByteArray &metadata)
{
    const QString info = u"%1-%2.dist-info/"_s.arg(name, version);
    files[info + u"METADATA"_s] =
        "Metadata-Version: 2.1\nName: " + name.toUtf8() + "\nVersion: " + version.toUtf8() + '\n' + metadata;
    files[info + u"WHEEL"_s] = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n";
    QByteArray &record = files[info + u"RECORD"_s];
    record = files.keys().join(u",,\n"_s).toUtf8() + ",,\n";
    return zipBytes(files);
}

} // namespace tw::test
