#include "core/build/patched_copy.h"

#include "core/platform/files.h"
#include "core/source/patching.h"
#include "core/source/unified_diff.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>

namespace tw {
namespace {

Status writeIfDifferent(const QString &path, const QByteArray &bytes)
{
    const Result<QByteArray> present = readFile(path);
    return present && *present == bytes ? Status(Done{}) : writeFileAtomically(path, bytes);
}

} // namespace

PatchedCopy::PatchedCopy(Knowledge knowledge, QStringList patchIds, QString workFolder)
    : m_knowledge(std::move(knowledge)), m_patchIds(std::move(patchIds)), m_workFolder(std::move(workFolder))
{}

QString PatchedCopy::listFile() const
{
    return m_workFolder + u"/patches.stamp"_s;
}

QByteArrayList PatchedCopy::patchHashes() const
{
    QByteArrayList hashes;
    for (const QString &id : m_patchIds)
        hashes << m_knowledge.patch(id).valueOrQuietly({}).sha256.toLatin1();
    return hashes;
}

bool PatchedCopy::isOutdated() const
{
    const QByteArrayList wanted = patchHashes();
    return std::ranges::any_of(readFile(listFile()).valueOrQuietly({}).split('\n'),
                               [&](const QByteArray &hash) { return !hash.isEmpty() && !wanted.contains(hash); });
}

Status PatchedCopy::forget() const
{
    const Status removed = removePath(originalsFolder());
    return removed ? removePath(listFile()) : removed;
}

Result<PatchOutcome> PatchedCopy::update(const PackagePlace &place) const
{
    QMap<QString, Patch> patches = m_knowledge.patches();
    patches.removeIf([this](const auto &entry) { return !m_patchIds.contains(entry.key()); });
    Result<PatchableSource> source = PatchableSource::read(place, patches.values(), originalsFolder());
    if (!source)
        return source.error();
    PatchOutcome outcome;
    for (const QString &id : m_patchIds) {
        const bool changed = source->apply(patches.value(id)) == PatchableSource::Effect::Changed;
        (changed ? outcome.applied : outcome.idle) << id;
    }
    if (const Status listed = writeIfDifferent(listFile(), patchHashes().join('\n')); !listed)
        return listed.error();
    QMap<QString, QByteArray> wanted;
    for (const PatchableSource::ChangedFile &file : source->changes()) {
        if (const Status kept = writeIfDifferent(originalsFolder() + u'/' + file.path, file.before); !kept)
            return kept.error();
        wanted.insert(file.path, file.after);
        outcome.changes += fileDiff(file.path, file.before, file.after);
    }
    if (const Status written = writeFiles(place.sourceFolder, wanted); !written)
        return written.error();
    return outcome;
}

Status PatchedCopy::writeFiles(const QString &sourceFolder, QMap<QString, QByteArray> wanted) const
{
    // A file that is no longer to be patched, as when another package of the source is built, gets its text back.
    const QDir originals(originalsFolder());
    for (QDirIterator files(originals.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = originals.relativeFilePath(files.next());
        if (wanted.contains(path) || !QFileInfo::exists(sourceFolder + u'/' + path))
            continue;
        const Result<QByteArray> original = readFile(files.filePath());
        if (!original)
            return original.error();
        wanted.insert(path, *original);
    }
    for (const auto &[path, bytes] : std::as_const(wanted).asKeyValueRange()) {
        if (Status written = writeIfDifferent(sourceFolder + u'/' + path, bytes); !written)
            return written;
    }
    return Done{};
}

} // namespace tw
