#include "core/source/source_files.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/folders.h"
#include "core/store/store.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

bool isModelWeights(const FileEntry &file)
{
    static const QStringList suffixes = u"safetensors ckpt pth pt gguf onnx"_s.split(u' ');
    return suffixes.contains(QFileInfo(file.name).suffix()) && fileSize(file.path) > largeSourceFile;
}

QString markOf(const ExactPath &file, qint64 size)
{
    return dataPath(u"cache/placed/%1/%2"_s.arg(size).arg(sha256OfFile(readablePath(file)).valueOrQuietly({})));
}

bool wasPlacedByBuild(const FileEntry &file)
{
    if (!file.name.endsWith(u".so") && !file.name.endsWith(u".pyd") && !file.name.endsWith(u".dll"))
        return false;
    // The size comes first, which spares hashing every library.
    const qint64 size = fileSize(file.path);
    return QFileInfo::exists(dataPath(u"cache/placed/%1"_s.arg(size))) && QFileInfo(markOf(file.path, size)).isFile();
}

bool isBuildProduct(const FileEntry &folder)
{
    if (folder.name == u"build")
        return holdsAny(folder.path, {u"temp.*"_s, u"lib.*"_s, u"bdist.*"_s, u"CMakeCache.txt"_s});
    // The journal keeps its backups in the last kind when the data folder is on another drive.
    return folder.name == u"__pycache__" || folder.name.endsWith(u".egg-info")
           || folder.name.startsWith(u".torchwright-");
}

bool isPythonEnvironment(const FileEntry &folder)
{
    return entryAt(folder.path / "pyvenv.cfg").exists() || entryAt(folder.path / "conda-meta").exists();
}

class SourceLister
{
public:
    SourceLister(qsizetype limit, Task task) : m_limit(limit), m_task(std::move(task)) {}

    SourceListing list(const QString &root)
    {
        visit(exactPath(root), {}, {});
        return m_listing;
    }

private:
    bool staysBehind(const FileEntry &entry, bool atTop) const
    {
        // A .git file at the top points into a repository that is not copied.
        if (entry.isFile())
            return isModelWeights(entry) || wasPlacedByBuild(entry) || (atTop && entry.name == u".git");
        return !entry.isFolder() || isBuildProduct(entry) || isPythonEnvironment(entry)
               || (!m_dataFolder.empty() && resolvedPath(entry.path) == m_dataFolder);
    }

    void visit(const ExactPath &folder, const ExactPath &relative, QList<ExactPath> parents)
    {
        const ExactPath resolved = resolvedPath(folder);
        if (parents.contains(resolved))
            return;
        parents << resolved;
        for (const FileEntry &entry : entriesIn(folder).valueOr({})) {
            if (staysBehind(entry, relative.empty()))
                continue;
            m_listing.isCutShort = m_task.isCancelled() || m_listing.files.size() >= m_limit;
            if (m_listing.isCutShort)
                return;
            const SourceFile file{.entry = entry, .relative = relative / entry.path.filename()};
            m_listing.files << file;
            if (entry.isFolder())
                visit(entry.path, file.relative, parents);
        }
    }

    qsizetype m_limit;
    Task m_task;
    ExactPath m_dataFolder = resolvedPath(exactPath(dataPath()));
    SourceListing m_listing;
};

} // namespace

SourceListing listSourceFiles(const QString &folder, qsizetype limit, const Task &task)
{
    return SourceLister(limit, task).list(folder);
}

Status markAsBuildProduct(const QString &file)
{
    return writeFileAtomically(markOf(exactPath(file), QFileInfo(file).size()), {});
}

bool holdsAny(const ExactPath &folder, const QStringList &wildcards)
{
    return std::ranges::any_of(listEntries(folder).valueOr({}),
                               [&](const FileEntry &entry) { return QDir::match(wildcards, entry.name); });
}

QList<QFileInfo> plainEntriesIn(const QString &folder)
{
    QList<QFileInfo> entries;
    for (const QString &path : filesIn(folder, u"*"_s) + foldersIn(folder)) {
        if (const QFileInfo entry(path); !entry.isHidden() && !entry.isSymLink() && !entry.isJunction())
            entries << entry;
    }
    return entries;
}

bool reachesIntoParentFolder(const QString &buildScript)
{
    // "../common"    dirname(os.path.dirname(__file__))    .parent.parent    .parents[1]    os.pardir
    static const QRegularExpression reachesUp(
        uR"(["']\.\.["'/\\]|dirname\(\s*(os\.path\.|osp\.)?dirname|\.parent\.parent|\.parents\[[1-9]|\bpardir\b)"_s);
    return buildScript.contains(reachesUp);
}

QString projectFileText(const QString &folder, const QString &name)
{
    const QString path = folder + u'/' + name;
    return QFileInfo(path).isFile() ? decodeUnicode(readFile(path).valueOr({})) : QString();
}

} // namespace tw
