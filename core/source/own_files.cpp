#include "core/source/own_files.h"

#include "core/base/text.h"
#include "core/source/source_files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

/// Above this size a file is generated, or data.
constexpr qint64 largestEditedFile = qint64(4) << 20;

bool isLeftAlone(const QFileInfo &folder)
{
    static const QRegularExpression library(
        uR"(\A(cutlass|glm|eigen3?|pybind11|cub|thrust|cccl|boost|fmt|googletest|composable_kernel)\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QStringList buildProducts{u"temp.*"_s, u"lib.*"_s, u"bdist.*"_s, u"CMakeCache.txt"_s};
    return folder.fileName().contains(library) || folder.fileName() == u"_skbuild"
           || (folder.fileName() == u"build" && holdsAny(exactPath(folder.filePath()), buildProducts));
}

bool holdsForeignCode(const QFileInfo &folder)
{
    static const QRegularExpression name(uR"(\A(third[_-]?party|3rd[_-]?party|extern(als?)?|vendor|deps)\z)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return folder.fileName().contains(name);
}

bool holdsTorchCode(const QString &folder)
{
    static const QRegularExpression torchInclude(uR"(#\s*include\s*[<"](torch|ATen|THC)/)"_s);
    return std::ranges::any_of(plainEntriesIn(folder), [&](const QFileInfo &entry) {
        if (entry.isDir())
            return !isLeftAlone(entry) && holdsTorchCode(entry.filePath());
        return (entry.suffix() == u"cpp" || entry.suffix() == u"cu")
               && projectFileText(folder, entry.fileName()).contains(torchInclude);
    });
}

class OwnFileLister
{
public:
    OwnFileLister(const QString &buildScripts, const QStringList &wildcards) : m_buildScripts(buildScripts)
    {
        for (const QString &wildcard : wildcards)
            m_names << QRegularExpression::fromWildcard(wildcard, Qt::CaseInsensitive);
    }

    QStringList list(const QString &folder) const
    {
        QStringList files;
        for (const QFileInfo &entry : plainEntriesIn(folder)) {
            if (entry.isFile() && isWanted(entry))
                files << entry.filePath();
            else if (entry.isDir() && !isLeftAlone(entry))
                files << (holdsForeignCode(entry) ? listForeign(entry.filePath()) : list(entry.filePath()));
        }
        return files;
    }

private:
    bool isWanted(const QFileInfo &file) const
    {
        const auto matches = [name = file.fileName()](const QRegularExpression &wanted) {
            return name.contains(wanted);
        };
        return std::ranges::any_of(m_names, matches) && file.size() <= largestEditedFile;
    }

    QStringList listForeign(const QString &folder) const
    {
        QStringList files;
        for (const QFileInfo &entry : plainEntriesIn(folder)) {
            if (entry.isDir() && !isLeftAlone(entry) && m_buildScripts.contains(entry.fileName())
                && holdsTorchCode(entry.filePath()))
                files << list(entry.filePath());
        }
        return files;
    }

    QString m_buildScripts;
    QList<QRegularExpression> m_names;
};

} // namespace

QStringList ownSourceFiles(const PackagePlace &place, const QStringList &wildcards)
{
    const QString scripts =
        projectFileText(place.packageFolder, u"setup.py"_s) + projectFileText(place.packageFolder, u"CMakeLists.txt"_s);
    const OwnFileLister lister(scripts, wildcards);
    QStringList files = lister.list(place.packageFolder);
    if (QDir(place.sourceFolder) != QDir(place.packageFolder) && reachesIntoParentFolder(scripts)) {
        // Another package's setup.py has no part in this build.
        for (const QString &file : lister.list(place.sourceFolder)) {
            if (!file.endsWith(u"/setup.py"))
                files << file;
        }
    }
    const QDir source(place.sourceFolder);
    for (QString &file : files)
        file = source.relativeFilePath(file);
    files.sort();
    files.removeDuplicates();
    return files;
}

} // namespace tw
