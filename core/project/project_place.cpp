#include "core/project/project_place.h"

#include "core/base/json.h"
#include "core/machine/detect.h"
#include "core/platform/files.h"
#include "core/source/source_survey.h"
#include "core/source/whole_project.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

QString packFolderName(const Knowledge &knowledge)
{
    return knowledge.lists(u"projects"_s).object("comfyUi").string("packFolder");
}

/// Its own, and those that extra_model_paths.yaml adds.
QStringList packFoldersOf(const Knowledge &knowledge, const QString &application)
{
    // "    base_path: D:/AI/shared"    "    custom_nodes: more_nodes/"    "other_ui:"
    static const QRegularExpression entry(uR"((?m)^([ \t]*)(\w+):[ \t]*["']?([^"'#|\r\n]*))"_s);
    const QString own = packFolderName(knowledge);
    const QString text = decodeUnicode(readFile(application + u"/extra_model_paths.yaml"_s).valueOrQuietly({}));
    QStringList folders{application + u'/' + own};
    QDir base(application);
    for (const QRegularExpressionMatch &match : entry.globalMatch(text)) {
        const QString value = QDir::fromNativeSeparators(match.captured(3).trimmed());
        if (match.captured(1).isEmpty() || match.captured(2) == u"base_path")
            base.setPath(QDir(application).absoluteFilePath(value));
        else if (match.captured(2) == own && !value.isEmpty())
            folders << QDir::cleanPath(base.absoluteFilePath(value));
    }
    folders.removeDuplicates();
    return folders;
}

/// As ComfyUI picks them.
QList<ProjectPlace> packsIn(const QDir &folder)
{
    QList<ProjectPlace> packs;
    for (const QFileInfo &entry : folder.entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString name = entry.fileName();
        if (name.endsWith(u".disabled") || name.startsWith(u'.') || name == u"__pycache__")
            continue;
        if (entry.isDir())
            packs << ProjectPlace{.name = name, .folder = entry.filePath(), .isPack = true};
        else if (name.endsWith(u".py"))
            packs << ProjectPlace{.name = name, .folder = folder.path(), .script = name, .isPack = true};
    }
    return packs;
}

QList<ProjectPlace> placesOfApplication(const Knowledge &knowledge, const QString &application)
{
    QList<ProjectPlace> places{{.name = u"ComfyUI"_s, .folder = application, .isApplication = true}};
    for (const QString &folder : packFoldersOf(knowledge, application))
        places << packsIn(QDir(folder));
    return places;
}

/// The ComfyUI in whose folder of node packs the project lies.
QString applicationAround(const Knowledge &knowledge, const QString &folder)
{
    const QFileInfo above(QFileInfo(folder).path());
    return above.fileName() == packFolderName(knowledge) ? above.path() : QString();
}

bool holdsPythonCode(const QString &folder)
{
    const auto holdsFiles = [](const QString &one) { return !filesIn(one, u"*.py"_s).isEmpty(); };
    return holdsFiles(folder) || holdsProject(folder) || listsRequirements(folder)
           || QFileInfo::exists(folder + u"/.gitmodules"_s) || std::ranges::any_of(foldersIn(folder), holdsFiles);
}

Result<ProjectPlace> placeAt(const QFileInfo &path)
{
    const QString shown = nativePath(path.filePath());
    const Sentence nextStep =
        Tr::sentence("Give the folder of ComfyUI, a node pack or a repository, or a requirements file.");
    if (!path.exists())
        return badInput(Tr::sentence("%1 does not exist.").arg(shown), nextStep);
    if (path.isDir()) {
        if (!holdsPythonCode(path.filePath()))
            return badInput(Tr::sentence("%1 holds no Python project.").arg(shown), nextStep);
        return ProjectPlace{.name = path.fileName(), .folder = path.filePath(), .isPack = isNodePack(path.filePath())};
    }
    static const QStringList listEndings{u"txt"_s, u"in"_s, u"yml"_s, u"yaml"_s};
    if (!path.isFile() || !listEndings.contains(path.suffix().toLower()))
        return badInput(Tr::sentence("%1 is no list of requirements.").arg(shown), nextStep);
    return ProjectPlace{.name = QFileInfo(path.path()).fileName(), .folder = path.path(), .list = path.fileName()};
}

} // namespace

QList<ProjectPlace> SetupTarget::packs() const
{
    QList<ProjectPlace> packs = places;
    packs.removeIf([](const ProjectPlace &place) { return !place.isPack || place.isNeighbour; });
    return packs;
}

QString applicationFolderIn(const Knowledge &knowledge, const QString &folder)
{
    const QString inner = knowledge.lists(u"projects"_s).object("comfyUi").string("innerFolder");
    if (QFileInfo(folder).fileName() == packFolderName(knowledge))
        return QFileInfo(folder).path();
    for (const QString &candidate : {folder, QString(folder + u'/' + inner)}) {
        if (QFileInfo(candidate + u'/' + packFolderName(knowledge)).isDir() && !isNodePack(candidate))
            return candidate;
    }
    return {};
}

Result<SetupTarget> locateTarget(const Knowledge &knowledge, const QString &typed, const QString &pythonPrefix)
{
    const QFileInfo path(pathFromUser(typed));
    if (path.isFile() && (path.suffix() == u"py" || path.fileName() == u"pyproject.toml"))
        return locateTarget(knowledge, path.path(), pythonPrefix);
    if (const QString whole = path.isDir() ? applicationFolderIn(knowledge, path.filePath()) : QString();
        !whole.isEmpty()) {
        return SetupTarget{.name = u"ComfyUI"_s,
                           .folder = whole,
                           .application = whole,
                           .isWholeApplication = true,
                           .places = placesOfApplication(knowledge, whole)};
    }
    Result<ProjectPlace> place = placeAt(path);
    if (!place)
        return place.error();
    SetupTarget target{
        .name = place->name, .folder = place->folder, .application = applicationAround(knowledge, place->folder)};
    place->isPack = place->list.isEmpty() && (place->isPack || !target.application.isEmpty());
    QString sharer = target.application;
    if (sharer.isEmpty() && !pythonPrefix.isEmpty())
        sharer = applicationFolderIn(knowledge, QFileInfo(pythonPrefix).path());
    for (ProjectPlace other : sharer.isEmpty() ? QList<ProjectPlace>() : placesOfApplication(knowledge, sharer)) {
        other.isNeighbour = true;
        if (other.folder != place->folder)
            target.places << other;
    }
    target.places << *place;
    return target;
}

QString pythonOfProject(const Knowledge &knowledge, const QString &typed)
{
    const Result<SetupTarget> target = locateTarget(knowledge, typed);
    if (!target)
        return {};
    const QString folder = target->application.isEmpty() ? target->folder : target->application;
    return pythonsInFolder(folder, {.knowledge = knowledge}).value(0);
}

bool isRepositoryAddress(const QString &typed)
{
    // https://host/owner/name    git@host:owner/name    github.com/owner/name
    static const QRegularExpression address(
        uR"(\A((git\+)?(https?|ssh|git|file)://|[\w.-]+@[\w.-]+:|github\.com/)\S+\z)"_s);
    return typed.trimmed().contains(address);
}

} // namespace tw
