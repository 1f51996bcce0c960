#pragma once

#include "core/build/patched_copy.h"
#include "core/build/source_repository.h"

namespace tw {

/// Gets a plan's source, of whichever kind, into a build's work folder.
class SourceFetcher
{
public:
    SourceFetcher(const Plan &plan, const QString &git, bool allSubmodules, BuildLog &log);

    /// The commit, or a hash of the files, where that can be told without fetching; otherwise empty.
    Result<QString> revision();

    /// Fills `workFolder/src`, patches it, and gives the revision. A copy of the same revision stays, along with the
    /// objects compiled in it, unless one of its patches has been dropped or changed.
    Result<QString> fetch(const QString &workFolder);

    /// What the plan's patches did in the last fetch().
    const PatchOutcome &patchOutcome() const { return m_patchOutcome; }

    /// Where fetch() puts the source.
    static QString sourceFolder(const QString &workFolder) { return workFolder + u"/src"_s; }
    /// Where setup.py lies after fetch().
    QString packageFolder(const QString &workFolder) const;

private:
    Result<QString> fetchCopy(const QString &workFolder, const PatchedCopy &copy);
    void logPatches();
    Result<QString> fetchAnew(const QString &folder);
    Result<QString> fetchArchive(const QUrl &url, const QString &hash, const QString &folder);
    Result<QString> unpack(const QString &archive, const QString &folder);

    Source m_source;
    QString m_python;
    QStringList m_patches;
    Knowledge m_knowledge;
    PatchOutcome m_patchOutcome;
    RepositoryFetcher m_repository;
    BuildLog &m_log;
    std::optional<QString> m_revision;
};

} // namespace tw
