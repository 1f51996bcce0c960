#include "core/project/survey.h"

#include "core/base/json.h"
#include "core/knowledge/modules.h"
#include "core/packages/pip.h"
#include "core/platform/files.h"

#include <QDir>
#include <QUrl>

namespace tw {
namespace {

constexpr qsizetype mostFaultsOfAProject = 10;

Json surveyJob(const Knowledge &knowledge, const SetupTarget &target)
{
    const JsonReader lists = knowledge.lists(u"projects"_s);
    const auto placeToJson = [](const ProjectPlace &place) {
        return Json{{"name", place.name},
                    {"folder", place.folder},
                    {"list", place.list},
                    {"script", place.script},
                    {"isPack", place.isPack},
                    {"isApplication", place.isApplication},
                    {"isNeighbour", place.isNeighbour},
                    {"readsCode", place.script.isEmpty() && place.list.isEmpty() && !place.isApplication}};
    };
    return {{"places", jsonArray(target.places, placeToJson)},
            {"lists", lists.json()},
            {"applicationModules", lists.object("comfyUi").strings("modules")},
            {"knownModules", knownModules(knowledge)},
            {"knownPackages", knownPackages(knowledge)}};
}

ProjectPart readProjectPart(const JsonReader &part)
{
    static const QMap<QString, ProjectPart::Kind> kinds{{u"in-place"_s, ProjectPart::Kind::InPlace},
                                                        {u"first-use"_s, ProjectPart::Kind::FirstUse}};
    return {.path = part.string("path"),
            .name = part.string("name"),
            .modules = part.strings("modules"),
            .kind = kinds.value(part.string("kind"), ProjectPart::Kind::Installed),
            .url = part.string("url"),
            .commit = part.string("commit"),
            .use = Use(part.integer("use")),
            .isDeclared = part.boolean("isDeclared"),
            .isMentioned = part.boolean("isMentioned"),
            .differsFromInstalled = part.boolean("differsFromInstalled"),
            .builtFiles = part.strings("builtFiles")};
}

ProjectSurvey readProjectSurvey(const JsonReader &project, const ProjectPlace &place)
{
    ProjectSurvey survey{.place = place, .wheels = project.strings("wheels"), .entries = project.strings("entries")};
    for (const JsonReader &one : project.objects("imports")) {
        survey.imports << ImportedModule{.module = one.string("module"),
                                         .use = Use(one.integer("use")),
                                         .file = one.string("file"),
                                         .isInstalled = one.boolean("isInstalled")};
    }
    for (const JsonReader &part : project.objects("parts"))
        survey.parts << readProjectPart(part);
    for (const JsonReader &wish : project.objects("wishes")) {
        survey.wishes << ProjectWish{.name = wish.string("name"),
                                     .bounds = wish.string("bounds"),
                                     .address = wish.string("address"),
                                     .path = wish.string("path"),
                                     .file = wish.string("file"),
                                     .isDeclared = wish.boolean("isDeclared"),
                                     .hasOwnIndex = wish.boolean("hasOwnIndex")};
    }
    return survey;
}

Sentence describeReadingFault(const JsonReader &fault, const QString &file)
{
    const QString kind = fault.string("kind");
    const QString text = fault.string("text");
    const qint64 line = fault.integer("line");
    if (kind == u"python")
        return Tr::sentence("%1 is passed over: this Python cannot read its line %2.").arg(file, line);
    if (kind == u"requirement")
        return Tr::sentence("Line %1 of %2 is passed over, since it is no requirement: %3").arg(line, file, text);
    if (kind == u"index") {
        return Tr::sentence("%1 names a source of packages that Torchwright does not use: %2")
            .arg(file, QUrl(text).toDisplayString(QUrl::RemoveUserInfo));
    }
    return Tr::sentence("%1 is passed over: it is missing, damaged, or larger than 2 MB.").arg(file);
}

QList<Sentence> notesOnProject(const JsonReader &project, const ProjectPlace &place, const SetupTarget &target)
{
    const auto shown = [&](const QString &file) {
        return nativePath(QDir(target.folder).relativeFilePath(place.folder + u'/' + file));
    };
    QList<Sentence> notes;
    const QList<JsonReader> faults = project.objects("faults");
    for (const JsonReader &fault : faults.mid(0, mostFaultsOfAProject))
        notes << describeReadingFault(fault, shown(fault.string("file")));
    if (faults.size() > mostFaultsOfAProject)
        notes << Tr::sentence("More files and lines of %1 are passed over: %2.")
                     .arg(place.name, faults.size() - mostFaultsOfAProject);
    for (const QString &script : project.strings("installScripts"))
        notes << Tr::sentence("Torchwright never runs %1. Read in the project's README what else it would do.")
                     .arg(shown(script));
    if (const QString python = project.string("otherPython"); !python.isEmpty())
        notes << Tr::sentence(
                     "%1 was written for Python %2. If it fails with yours, install that Python and choose it.")
                     .arg(place.name, python);
    return notes;
}

DeclaredPackage readDeclaredPackage(const JsonReader &package)
{
    DeclaredPackage declared{.name = package.string("name"),
                             .installed = package.string("installed"),
                             .askedBy = package.strings("askedBy"),
                             .bounds = package.string("bounds"),
                             .requirement = package.string("requirement"),
                             .isApplications = package.boolean("isApplications"),
                             .goesBack = package.boolean("goesBack"),
                             .lackingExtras = package.strings("lackingExtras")};
    for (const JsonReader &clash : package.objects("clashes")) {
        declared.clashes << Tr::sentence("%1 asks for %2, but %3 needs %4.")
                                .arg(clash.string("who"), declared.name + clash.string("bounds"), clash.string("other"),
                                     declared.name + clash.string("otherBounds"));
    }
    return declared;
}

} // namespace

Result<Survey> surveyProjects(const Knowledge &knowledge, const SetupTarget &target, const Python &python,
                              const Task &task)
{
    task.report(Tr::tr("Reading the project's files"));
    const Result<Json> answer =
        runSurveyScript(python.executable, surveyJob(knowledge, target), {.cancellation = task.cancellation});
    if (!answer)
        return answer.error();
    const JsonReader reader(*answer, u"survey.py"_s);
    if (reader.string("problem") == u"too-large") {
        return badInput(Tr::sentence("%1 holds more than %2 files.").arg(nativePath(reader.string("subject")), 500'000),
                        Tr::sentence("Choose the project's own folder, or its requirements file."));
    }
    if (reader.has("problem"))
        return failure(Tr::sentence("%1 has no pip.").arg(nativePath(python.executable)),
                       Tr::sentence("Install pip into it and try again."));
    Survey survey{.guards = reader.stringMap("guards")};
    auto place = target.places.begin();
    for (const JsonReader &project : reader.objects("projects")) {
        if (!place->isNeighbour) {
            survey.projects << readProjectSurvey(project, *place);
            survey.notes << notesOnProject(project, *place, target);
        }
        ++place;
    }
    for (const JsonReader &package : reader.objects("packages"))
        survey.packages << readDeclaredPackage(package);
    return reader.finish(survey);
}

} // namespace tw
