#include "core/build/source_fetcher.h"

#include "core/build/wording.h"
#include "core/packages/wheel_finder.h"
#include "core/platform/archive.h"
#include "core/platform/files.h"
#include "core/source/source_folder.h"

#include <QDir>

namespace tw {

SourceFetcher::SourceFetcher(const Plan &plan, const QString &git, bool allSubmodules, BuildLog &log)
    : m_source(withEnclosingProject(plan.source)), m_python(plan.python.executable), m_patches(plan.sourcePatches),
      m_knowledge(plan.knowledge), m_repository(git, m_python, log), m_log(log)
{
    // A folder's submodules are used as the user left them, unless a fix asks for more.
    if (allSubmodules)
        m_source.submodules = {u"."_s};
    else if (m_source.kind != Source::Kind::Git)
        m_source.submodules.clear();
}

Result<QString> SourceFetcher::revision()
{
    if (m_revision)
        return *m_revision;
    Result<QString> found = QString();
    if (m_source.kind == Source::Kind::Folder)
        found = hashSourceFolder(m_source.location, m_log.task());
    else if (m_source.kind == Source::Kind::Archive)
        found = sha256OfFile(m_source.location);
    else if (m_source.kind == Source::Kind::Git)
        found = m_repository.remoteCommit(m_source);
    else if (m_source.kind == Source::Kind::PyPi && !m_source.ref.isEmpty())
        found = m_source.location + u"=="_s + m_source.ref;
    if (found)
        m_revision = *found;
    return found;
}

QString SourceFetcher::packageFolder(const QString &workFolder) const
{
    return QDir::cleanPath(sourceFolder(workFolder) + u'/' + m_source.subfolder);
}

Result<QString> SourceFetcher::fetch(const QString &workFolder)
{
    const PatchedCopy copy(m_knowledge, m_patches, workFolder);
    Result<QString> fetched = fetchCopy(workFolder, copy);
    if (!fetched)
        return fetched;
    const Result<PatchOutcome> patched =
        copy.update({.sourceFolder = sourceFolder(workFolder), .packageFolder = packageFolder(workFolder)});
    if (!patched)
        return patched.error();
    m_patchOutcome = *patched;
    logPatches();
    return fetched;
}

void SourceFetcher::logPatches()
{
    for (const QString &patch : std::as_const(m_patchOutcome.applied))
        m_log.note(inEnglish(Tr::sentence("Patched the build's copy of the source: %1").arg(patch)));
    for (const QString &patch : std::as_const(m_patchOutcome.idle))
        m_log.note(inEnglish(Tr::sentence("The patch \"%1\" changed nothing in this source.").arg(patch)));
}

Result<QString> SourceFetcher::fetchCopy(const QString &workFolder, const PatchedCopy &copy)
{
    const Result<QString> known = revision();
    if (!known)
        return known;
    const QString folder = sourceFolder(workFolder);
    const QString stampFile = workFolder + u"/source.stamp"_s;
    const QStringList identity = QStringList{m_source.location, m_source.ref, m_source.notAfter} + m_source.submodules;
    const QByteArray stamp = sha256(identity.join(u'\n').toUtf8()).toLatin1();
    const QByteArray kept = readFile(stampFile).valueOrQuietly({});
    const QString keptRevision = QString::fromUtf8(kept.mid(stamp.size()));
    if (kept.startsWith(stamp) && (known->isEmpty() || *known == keptRevision) && !copy.isOutdated())
        return keptRevision;

    if (const Status removed = removePath(stampFile); !removed)
        return removed.error();
    for (const Status &removed : {removePath(folder), copy.forget()}) {
        if (!removed)
            return removed.error();
    }
    Result<QString> fetched = fetchAnew(folder);
    if (!fetched)
        return fetched;
    if (const Status added = m_repository.addSubmodules(m_source, *fetched, folder); !added)
        return added.error();
    if (const Status stamped = writeFileAtomically(stampFile, stamp + fetched->toUtf8()); !stamped)
        return stamped.error();
    return fetched;
}

Result<QString> SourceFetcher::fetchAnew(const QString &folder)
{
    switch (m_source.kind) {
    case Source::Kind::Folder:
        if (const Status copied = copySourceFolder(m_source.location, folder, m_log.task()); !copied)
            return copied.error();
        return revision();
    case Source::Kind::Archive:
        return unpack(m_source.location, folder);
    case Source::Kind::ArchiveUrl:
        return fetchArchive(QUrl(m_source.location), {}, folder);
    case Source::Kind::Git:
        return m_repository.checkOut(m_source, folder);
    case Source::Kind::Wheel:
    case Source::Kind::WheelUrl:
        return failure(Tr::sentence("A wheel holds no source to build."));
    case Source::Kind::PyPi:
        break;
    }
    const Result<PublishedWheel> archive = findSourceArchive(m_source.location, m_source.ref, m_log.task());
    if (!archive)
        return archive.error();
    const Result<QString> hash = fetchArchive(archive->url, archive->sha256, folder);
    return hash && !m_source.ref.isEmpty() ? revision() : hash;
}

Result<QString> SourceFetcher::fetchArchive(const QUrl &url, const QString &hash, const QString &folder)
{
    const QString archive = folder + (url.path().endsWith(u".zip", Qt::CaseInsensitive) ? u".zip"_s : u".tar.gz"_s);
    if (const Status downloaded = downloadSourceArchive({.url = url, .target = archive, .sha256 = hash}, m_log);
        !downloaded) {
        Error error = downloaded.error();
        if (error.kind == Error::Kind::Failed && m_source.kind == Source::Kind::ArchiveUrl && !isDiskFull(archive))
            error.kind = Error::Kind::BadInput;
        return error;
    }
    return unpack(archive, folder);
}

Result<QString> SourceFetcher::unpack(const QString &archive, const QString &folder)
{
    if (const Status unpacked = extractArchive(m_python, archive, folder, true, m_log.task()); !unpacked)
        return unpacked.error();
    return sha256OfFile(archive);
}

} // namespace tw
