#include "core/store/store.h"

#include "core/base/json.h"
#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/store/data_folder.h"

#include <QDateTime>
#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <mutex>

namespace tw {
namespace {

/// 0 for anything but a sound file of this format.
qint64 storedVersion(const Result<Json> &json, StoredFormat format)
{
    if (!json)
        return 0;
    const JsonReader reader(*json, {});
    return reader.string("format") == QLatin1String(format.name) ? reader.integer("version") : 0;
}

Error newerFileError(const QString &path)
{
    return failure(Tr::sentence("%1 was written by a newer Torchwright, and is kept as it is.").arg(nativePath(path)),
                   Tr::sentence("Update Torchwright to open it."));
}

Status keepIfUnreadable(const QString &path, StoredFormat format)
{
    if (!QFileInfo::exists(path))
        return Done{};
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const qint64 version = storedVersion(parseJson(*bytes, path), format);
    if (version > format.version)
        return newerFileError(path);
    return version > 0 ? Done{} : writeFileAtomically(path + u".damaged-"_s + sha256(*bytes).left(8), *bytes);
}

} // namespace

QString dataPath(const QString &relative)
{
    QString home = forcedDataFolder();
    if (home.isEmpty()) {
        // A new choice must not split a running build or change between two folders.
        static const QString atStart = nextDataFolder();
        home = atStart;
    }
    return relative.isEmpty() ? home : home + u'/' + relative;
}

Result<Json> loadStored(const QString &path, StoredFormat format)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    Result<Json> json = parseJson(*bytes, nativePath(path));
    const qint64 version = storedVersion(json, format);
    if (version > format.version)
        return newerFileError(path);
    if (version < 1) {
        return failure(Tr::sentence("%1 is damaged, and is kept as it is.").arg(nativePath(path)),
                       Tr::sentence("Restore it from a backup, or delete it if you do not need it."));
    }
    return json;
}

Status saveStored(const QString &path, StoredFormat format, const Json &content)
{
    if (Status kept = keepIfUnreadable(path, format); !kept)
        return kept;
    Json document = {{"format", format.name}, {"version", format.version}};
    Q_ASSERT(!content.contains("format") && !content.contains("version"));
    document.update(content);
    Status written = writeFileAtomically(path, jsonBytes(document));
    if (written)
        qCInfo(storeLog).noquote() << "Saved" << nativePath(path);
    return written;
}

QString newRecordId()
{
    static std::mutex mutex;
    static qint64 last = 0;
    const std::scoped_lock lock(mutex);
    last = std::max(last + 1, QDateTime::currentMSecsSinceEpoch());
    // The random digits keep two running copies apart.
    return QDateTime::fromMSecsSinceEpoch(last).toUTC().toString(u"yyyyMMdd-HHmmss-zzz"_s)
           + QString::number(QRandomGenerator::global()->bounded(0x100, 0x1000), 16);
}

bool isRecordId(const QString &id)
{
    static const QRegularExpression pattern(uR"(\A[0-9A-Za-z][0-9A-Za-z_-]{0,63}\z)"_s);
    return pattern.match(id).hasMatch();
}

} // namespace tw
