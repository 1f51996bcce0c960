#pragma once

#include "core/build/source_git.h"

namespace tw {

/// Gets a plan's source, of whichever kind, into a build's work folder.
class SourceFetcher
{
public:
    SourceFetcher(const Plan &plan, const QString &git, bool allSubmodules, BuildLog &log);

    /// The commit, or a hash of the files, where that can be told without fetching; otherwise empty.
    Result<QString> revision();

    /// Fills `workFolder/src`, patches it, and gives the revision. A copy of the same revision with the same
    /// patches stays, along with the objects compiled in it.
    Result<QString> fetch(const QString &workFolder);

    /// Where fetch() puts the source.
    static QString sourceFolder(const QString &workFolder) { return workFolder + u"/src"_s; }
    /// Where setup.py lies after fetch().
    QString packageFolder(const QString &workFolder) const;

private:
    Result<QString> fetchAnew(const QString &folder);
    Result<QString> fetchArchive(const QUrl &url, const QString &hash, const QString &folder);
    Result<QString> unpack(const QString &archive, const QString &folder);
    Status addSubmodules(const QString &folder);

    Source m_source;
    QString m_python;
    QStringList m_patches;
    Knowledge m_knowledge;
    QString m_patchesDigest;
    bool m_hasGit;
    Git m_git;
    BuildLog &m_log;
    std::optional<QString> m_revision;
};

} // namespace tw
