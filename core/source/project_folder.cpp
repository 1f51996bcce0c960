#include "core/source/project_folder.h"

#include "core/source/source_files.h"
#include "core/source/source_survey.h"

#include <QDir>
#include <QRegularExpression>

namespace tw {
namespace {

constexpr int deepestProject = 7;
constexpr qsizetype mostSearchedFolders = 20'000;
constexpr qsizetype mostListedProjects = 12;

/// A pyproject.toml may hold nothing but a linter's settings, and a setup.py may be a module like any other.
bool describesPackage(const QString &folder, bool atTop)
{
    // [build-system]    [project]    [tool.poetry]
    static const QRegularExpression table(uR"(^\W*\[\s*(build-system|project|tool\.poetry)\s*\])"_s,
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression buildTool(u"setuptools|distutils|skbuild|cpp_extension"_s);
    if (!holdsProject(folder))
        return false;
    if (atTop && QFileInfo::exists(folder + u"/setup.py"_s))
        return true;
    return projectFileText(folder, u"setup.py"_s).contains(buildTool)
           || projectFileText(folder, u"pyproject.toml"_s).contains(table);
}

bool cannotHoldSource(const QFileInfo &folder)
{
    static const QStringList products{u"site-packages"_s, u"node_modules"_s, u"__pycache__"_s};
    const QDir inside(folder.filePath());
    return folder.fileName().startsWith(u'.') || products.contains(folder.fileName()) || inside.exists(u"pyvenv.cfg"_s)
           || inside.exists(u"conda-meta"_s);
}

/// The nearest first. What lies inside a project belongs to it.
QStringList projectsBelow(const QDir &top)
{
    QStringList projects;
    QStringList waiting{top.path()};
    for (qsizetype next = 0; next < waiting.size() && next < mostSearchedFolders; ++next) {
        for (const QFileInfo &entry : plainEntriesIn(waiting.at(next))) {
            if (!entry.isDir() || cannotHoldSource(entry))
                continue;
            const QString relative = top.relativeFilePath(entry.filePath());
            if (describesPackage(entry.filePath(), false))
                projects << relative;
            else if (relative.count(u'/') + 1 < deepestProject)
                waiting << entry.filePath();
        }
    }
    return projects;
}

bool isSideProject(const QString &subfolder)
{
    // tests/fixture    lib/third_party/cutlass/python
    static const QRegularExpression aside(
        uR"((^|/)(tests?|testing|examples?|samples?|demos?|docs?|benchmarks?|build|(third|3rd)[-_]?party|)"
        uR"(extern(als?)?|vendor(ed)?|_?deps)(/|$))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return subfolder.contains(aside);
}

Error noSingleProject(const QStringList &projects)
{
    QStringList listed = projects.mid(0, mostListedProjects);
    if (projects.size() > listed.size())
        listed << u"…"_s;
    return badInput(Tr::sentence("This source has no package at its top. These folders each hold one: %1")
                        .arg(listed.join(u", "_s)),
                    Tr::sentence("Choose the folder that you want. After a URL, add: %1")
                        .arg(u"#subdirectory="_s + projects.first()));
}

} // namespace

Result<QString> findProjectSubfolder(const QString &folder)
{
    if (describesPackage(folder, true))
        return QString();
    const QDir top(QFileInfo(folder).absoluteFilePath());
    const QStringList all = projectsBelow(top);
    QStringList own = all;
    own.removeIf(isSideProject);
    if (own.isEmpty() && (all.isEmpty() || holdsProject(folder)))
        return QString();
    if (own.isEmpty())
        return noSingleProject(all);
    QStringList compiled = own;
    compiled.removeIf([&](const QString &project) { return surveySource(top.filePath(project)).compiledFiles == 0; });
    const QStringList candidates = compiled.isEmpty() ? own : compiled;
    if (candidates.size() > 1)
        return noSingleProject(candidates);
    return candidates.first();
}

} // namespace tw
