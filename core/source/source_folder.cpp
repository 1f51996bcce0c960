#include "core/source/source_folder.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/source/source_files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace tw {
namespace {

constexpr qsizetype maxSourceFiles = 500'000;

Result<QList<SourceFile>> allSourceFiles(const QString &folder, const Task &task)
{
    const SourceListing listing = listSourceFiles(folder, maxSourceFiles, task);
    if (task.isCancelled())
        return cancelled();
    if (listing.isCutShort) {
        return badInput(Tr::sentence("%1 holds more than %2 files.").arg(nativePath(folder), maxSourceFiles),
                        Tr::sentence("Choose the package's own folder, without its data sets."));
    }
    return listing.files;
}

/// Whoever built it, a build in place replaces it, and the source is still the same.
bool isCompiledModule(const FileEntry &file)
{
    // _C.cp312-win_amd64.pyd, _C.cpython-312-x86_64-linux-gnu.so
    static const QRegularExpression tagged(uR"(\.cp(ython-)?3\d+[a-z]?-[\w-]+\.(pyd|so)\z)"_s);
    return file.name.contains(tagged);
}

/// A large file's time stands in for its content.
Status addToHash(QCryptographicHash &hash, const SourceFile &source)
{
    QFile file;
    if (Status opened = openForReading(file, source.entry.path); !opened)
        return opened;
    hash.addData(pathBytes(source.relative) + '\0' + QByteArray::number(file.size()) + '\0');
    if (file.size() > largeSourceFile)
        hash.addData(QByteArray::number(file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch()));
    else if (!hash.addData(&file))
        return readError(readablePath(source.entry.path), file.errorString());
    return Done{};
}

Status copySourceFile(const FileEntry &entry, const ExactPath &copy)
{
    if (entry.isFolder())
        return makeEntryFolder(copy);
    Status copied = copyEntry(entry.path, copy);
    if (copied)
        return copied;
    // The fault may be the original's.
    QFile original;
    const Status readable = openForReading(original, entry.path);
    return readable ? copied : readable;
}

/// Several extensions side by side may share a module of settings, which their build script puts on Python's path.
bool importsFromParentFolder(const QString &folder, const QString &buildScript)
{
    // from flags import nvcc_args    import flags
    static const QRegularExpression imported(uR"(^[ \t]*(?:from|import)[ \t]+(\w+))"_s,
                                             QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : imported.globalMatch(buildScript)) {
        const QString file = match.captured(1) + u".py"_s;
        if (!QFileInfo::exists(folder + u'/' + file) && QFileInfo::exists(folder + u"/../"_s + file))
            return true;
    }
    return false;
}

} // namespace

Source withEnclosingProject(Source source)
{
    if (source.kind != Source::Kind::Folder || !source.subfolder.isEmpty())
        return source;
    const QString buildScript = projectFileText(source.location, u"setup.py"_s);
    if (!reachesIntoParentFolder(buildScript) && !importsFromParentFolder(source.location, buildScript))
        return source;
    constexpr int maxLevels = 4;
    QDir project(source.location);
    for (int level = 0; level <= maxLevels && project != QDir::home() && !project.isRoot(); ++level, project.cdUp()) {
        if (holdsAny(exactPath(project.path()), {u".git"_s, u".gitmodules"_s, u".github"_s, u"LICENSE*"_s})) {
            source.subfolder = level > 0 ? project.relativeFilePath(source.location) : QString();
            source.location = project.path();
            break;
        }
    }
    return source;
}

Result<QString> hashSourceFolder(const QString &folder, const Task &task)
{
    const Result<QList<SourceFile>> files = allSourceFiles(folder, task);
    if (!files)
        return files.error();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const SourceFile &file : *files) {
        if (file.entry.isFolder() || isCompiledModule(file.entry) || pathBytes(file.relative).startsWith(".git/"))
            continue;
        if (task.isCancelled())
            return cancelled();
        if (const Status added = addToHash(hash, file); !added)
            return added.error();
    }
    return QString::fromLatin1(hash.result().toHex());
}

Status copySourceFolder(const QString &folder, const QString &target, const Task &task)
{
    const Result<QList<SourceFile>> files = allSourceFiles(folder, task);
    if (!files)
        return files.error();
    if (Status made = makeFolder(target); !made)
        return made;
    for (const SourceFile &file : *files) {
        if (task.isCancelled())
            return cancelled();
        if (Status copied = copySourceFile(file.entry, exactPath(target) / file.relative); !copied)
            return copied;
    }
    return Done{};
}

} // namespace tw
