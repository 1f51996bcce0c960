#include "core/source/source_folder.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>

namespace tw {
namespace {

constexpr qsizetype maxSourceFiles = 500'000;
constexpr qint64 largeSourceFile = qint64(32) << 20;

bool holdsAny(const QString &folder, const QStringList &wildcards)
{
    return !QDir(folder).entryList(wildcards, QDir::AllEntries | QDir::Hidden).isEmpty();
}

bool staysBehind(const QFileInfo &entry)
{
    const QString name = entry.fileName();
    if (!entry.isDir()) {
        static const QStringList weights = u"safetensors ckpt pth pt gguf onnx"_s.split(u' ');
        return !entry.isFile() || (entry.size() > largeSourceFile && weights.contains(entry.suffix()));
    }
    if (name == u"__pycache__" || name.endsWith(u".egg-info") || entry == QFileInfo(dataPath()))
        return true;
    if (name == u"build")
        return holdsAny(entry.filePath(), {u"temp.*"_s, u"lib.*"_s, u"bdist.*"_s, u"CMakeCache.txt"_s});
    const QDir folder(entry.filePath());
    return folder.exists(u"pyvenv.cfg"_s) || folder.exists(u"conda-meta"_s);
}

/// Lists relative paths in a fixed order; a folder's ends in a slash. Links are followed, except in a circle.
class SourceLister
{
public:
    SourceLister(QString root, Task task) : m_root(std::move(root)), m_task(std::move(task)) {}

    Result<QStringList> list()
    {
        visit({}, {});
        if (m_task.isCancelled())
            return cancelled();
        if (m_paths.size() > maxSourceFiles) {
            return badInput(
                Tr::tr("%1 holds more than %2 files.").arg(nativePath(m_root), QString::number(maxSourceFiles)),
                Tr::tr("Choose the package's own folder, without its data sets."));
        }
        return m_paths;
    }

private:
    void visit(const QString &prefix, QStringList parents)
    {
        const QDir folder(m_root + u'/' + prefix);
        const QString canonical = folder.canonicalPath();
        if (parents.contains(canonical) || m_task.isCancelled() || m_paths.size() > maxSourceFiles)
            return;
        parents << canonical;
        for (const QFileInfo &entry :
             folder.entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name)) {
            // A .git file at the top points into a repository that is not copied.
            if (staysBehind(entry) || (prefix.isEmpty() && entry.fileName() == u".git" && entry.isFile()))
                continue;
            m_paths << prefix + entry.fileName() + (entry.isDir() ? u"/"_s : QString());
            if (entry.isDir())
                visit(QString(m_paths.last()), parents);
        }
    }

    QString m_root;
    Task m_task;
    QStringList m_paths;
};

QString setupScriptOf(const QString &folder)
{
    return QString::fromUtf8(readFile(folder + u"/setup.py"_s).valueOr({}));
}

} // namespace

Source withEnclosingProject(Source source)
{
    static const QRegularExpression reachesUp(
        uR"(["']\.\.["'/\\]|dirname\(\s*(os\.path\.|osp\.)?dirname|\.parent\.parent|\.parents\[[1-9]|\bpardir\b)"_s);
    if (source.kind != Source::Kind::Folder || !source.subfolder.isEmpty()
        || !reachesUp.match(setupScriptOf(source.location)).hasMatch())
        return source;
    constexpr int maxLevels = 4;
    QDir project(source.location);
    for (int level = 0; level <= maxLevels && project != QDir::home() && !project.isRoot(); ++level, project.cdUp()) {
        if (holdsAny(project.path(), {u".git"_s, u".gitmodules"_s, u".github"_s, u"LICENSE*"_s})) {
            source.subfolder = level > 0 ? project.relativeFilePath(source.location) : QString();
            source.location = project.path();
            break;
        }
    }
    return source;
}

Result<QString> hashSourceFolder(const QString &folder, const Task &task)
{
    const Result<QStringList> paths = SourceLister(folder, task).list();
    if (!paths)
        return paths.error();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString &path : *paths) {
        if (path.endsWith(u'/') || path.startsWith(u".git/"))
            continue;
        if (task.isCancelled())
            return cancelled();
        QFile file(folder + u'/' + path);
        hash.addData(path.toUtf8() + '\0' + QByteArray::number(file.size()) + '\0');
        if (file.size() > largeSourceFile || !file.open(QIODevice::ReadOnly) || !hash.addData(&file))
            hash.addData(QByteArray::number(QFileInfo(file).lastModified().toMSecsSinceEpoch()));
    }
    return QString::fromLatin1(hash.result().toHex());
}

Status copySourceFolder(const QString &folder, const QString &target, const Task &task)
{
    const Result<QStringList> paths = SourceLister(folder, task).list();
    if (!paths)
        return paths.error();
    for (const QString &path : QStringList{u"/"_s} + *paths) {
        if (task.isCancelled())
            return cancelled();
        const QString copy = target + u'/' + path;
        if (path.endsWith(u'/')) {
            if (Status made = makeFolder(copy); !made)
                return made;
        } else if (QFile file(folder + u'/' + path); file.copy(copy)) {
            QFile::setPermissions(copy, file.permissions() | QFile::ReadOwner | QFile::WriteOwner);
        } else if (const Result<QByteArray> readable = readFile(file.fileName(), file.size()); !readable) {
            return readable.error();
        } else {
            return writeError(copy, file.errorString());
        }
    }
    return Done{};
}

SourceSurvey surveySource(const QString &folder)
{
    SourceSurvey survey;
    survey.buildable = holdsAny(folder, {u"setup.py"_s, u"pyproject.toml"_s});
    // ext_modules=[CUDAExtension("ops", sources)]
    // extension = CUDAExtension
    static const QRegularExpression cudaExtension(uR"(CUDAExtension\(|= *[\w.]*CUDAExtension\b)"_s);
    const bool compilesCuda = setupScriptOf(folder).contains(cudaExtension);
    QDirIterator files(folder, {u"*.cu"_s, u"*.cpp"_s, u"*.cc"_s}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        survey.hasKernels |= files.next().endsWith(u".cu") && compilesCuda;
        ++survey.compiledFiles;
    }
    return survey;
}

} // namespace tw
