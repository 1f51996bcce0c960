// planSetup(), of setup.h.

#include "core/plan/requirement.h"
#include "core/platform/files.h"
#include "core/project/checkout.h"
#include "core/project/loading.h"
#include "core/project/setup_items.h"
#include "core/project/setup_record.h"

#include <QDir>

#include <algorithm>

namespace tw {
namespace {

/// Gives the folder in which the target's files lie for now.
Result<QString> findTargetsFiles(Setup &setup, const Knowledge &knowledge, const Task &task)
{
    SetupRequest &request = setup.request;
    if (!isRepositoryAddress(request.target)) {
        request.target = pathFromUser(request.target);
        return request.target;
    }
    const QString address = request.target;
    const QString into = request.into.isEmpty() ? QDir::currentPath() : pathFromUser(request.into);
    request.target = QDir(into).filePath(Checkout::nameOf(address));
    if (QFileInfo::exists(request.target)) {
        setup.notes << Tr::sentence("%1 exists already, so that folder is set up.").arg(nativePath(request.target));
        return request.target;
    }
    const auto checkout = Checkout::download(knowledge, address, setup.machine, task);
    if (!checkout)
        return checkout.error();
    setup.checkout = *checkout;
    setup.notes << Tr::sentence("The project is put into %1.").arg(nativePath(request.target));
    return setup.checkout->folder();
}

/// From here on it is described as it will be once it is in place.
void moveToFinalFolder(Setup &setup, const Knowledge &knowledge)
{
    SetupTarget &target = setup.target;
    const QString read = setup.checkout->folder();
    const auto move = [&](QString &path) {
        if (path.startsWith(read))
            path.replace(0, read.size(), setup.request.target);
    };
    move(target.folder);
    move(target.application);
    for (ProjectPlace &place : target.places)
        move(place.folder);
    const QString into = QFileInfo(setup.request.target).path();
    if (const QString application = applicationFolderIn(knowledge, into); application == QFileInfo(into).path())
        target.application = application;
}

std::optional<FixOffer> offerOwnEnvironment(const Setup &setup, const Survey &survey, const Knowledge &knowledge)
{
    const auto torch = std::ranges::find(survey.packages, u"torch"_s, &DeclaredPackage::name);
    if (torch == survey.packages.end() || torch->installed.isEmpty() || !setup.target.packs().isEmpty()
        || (torch->requirement.isEmpty() && torch->clashes.isEmpty()))
        return std::nullopt;
    const FixContext context{.machine = setup.machine, .knowledge = knowledge};
    for (const Option &option : planBuild(context).valueOr({}).torchOptions) {
        if (option.fit == Fit::DoesNotFit || meetsBounds(option.value, torch->bounds) != Truth::Yes)
            continue;
        if (const Result<FixOffer> offer = offerNewEnvironment(option.value, context))
            return *offer;
    }
    return std::nullopt;
}

/// A failed build keeps its fixes and its objects, unless the user now chooses otherwise.
void goOnFrom(const SetupRecord &record, Setup &setup)
{
    setup.changeGroup = record.changeGroup;
    setup.hasChanges = hasAppliedChanges(record.changeGroup);
    for (SetupItem &item : setup.items) {
        item.isTicked = record.ticked.contains(item.id());
        if (!record.failedWith.contains(item.id()) || record.request.choices != setup.request.choices)
            continue;
        if (const Result<BuildRecord> build = loadBuild(record.failedWith.value(item.id()));
            build && !build->succeeded() && build->source == item.request.source)
            item.build = *build;
    }
}

Result<Machine> detectForSetup(const SetupRequest &request, const Knowledge &knowledge, const Task &task)
{
    const bool isAddress = isRepositoryAddress(request.target);
    if (const Result<SetupTarget> target = locateTarget(knowledge, request.target); !target && !isAddress)
        return target.error();
    const QString python = request.python.isEmpty() ? pythonOfProject(knowledge, request.target) : request.python;
    if (python.isEmpty())
        return badInput(Tr::sentence("No Python is chosen."),
                        Tr::sentence("Choose the python.exe that runs your application."));
    return detectForBuild(knowledge, {.python = python, .choices = request.choices}, task);
}

/// Reading them takes seconds. A whole application always needs them, so they are read beside its survey.
InstalledExtensions extensionsFor(const SetupTarget &target, const Python &python, const Task &task)
{
    const auto read = [python = python.executable, silent = Task{.cancellation = task.cancellation}] {
        return installedExtensions(python, silent).valueOr({});
    };
    return std::async(target.isWholeApplication ? std::launch::async : std::launch::deferred, read);
}

} // namespace

Result<Setup> planSetup(const SetupRequest &request, const Knowledge &knowledge, const Task &task)
{
    const Result<Machine> machine = detectForSetup(request, knowledge, task);
    if (!machine)
        return machine.error();
    const Python python = machine->pythons.first();
    Setup setup{.request = request, .machine = *machine, .changeGroup = newChangeGroup()};
    setup.request.python = python.executable;
    const Result<QString> files = findTargetsFiles(setup, knowledge, task);
    const Result<SetupTarget> target = files ? locateTarget(knowledge, *files, python.prefix) : files.error();
    if (!target)
        return target.error();
    const InstalledExtensions extensions = extensionsFor(*target, python, task);
    const Result<Survey> survey = surveyProjects(knowledge, *target, python, task);
    if (!survey)
        return survey.error();
    setup.target = *target;
    if (setup.checkout)
        moveToFinalFolder(setup, knowledge);
    setup.notes << survey->notes;
    setup.guards = survey->guards;
    setup.items = ItemPlanner(knowledge, setup, target->folder, extensions, task)
                      .itemsFor(gatherNeeds(knowledge, *target, *survey));
    setup.ownEnvironment = offerOwnEnvironment(setup, *survey, knowledge);
    const std::optional<SetupRecord> last = lastSetupOf(setup.request.target, python.executable);
    if (last && !last->isFinished && !last->wasUndone())
        goOnFrom(*last, setup);
    listLoads(setup, *survey, last, knowledge, task);
    // Loading a ComfyUI runs the code of every pack, so it is asked for separately.
    setup.testsLoading = setup.target.packs().isEmpty() && setup.canTestLoading();
    if (task.isCancelled())
        return cancelled();
    return setup;
}

} // namespace tw
