#include "core/fix/fix.h"

#include "core/base/json.h"
#include "core/fix/action.h"
#include "core/knowledge/action_kind.h"
#include "core/packages/given_wheel.h"
#include "core/platform/files.h"
#include "core/source/wheel_source.h"

namespace tw {
namespace {

Error manualFixError(const FixInfo &fix)
{
    return badInput(Tr::sentence("Torchwright cannot do \"%1\" for you.").arg(fix.title),
                    Tr::sentence("Follow its steps by hand."));
}

} // namespace

Result<PreparedFix> prepareFix(const FixRequest &request)
{
    static const QMap<ActionKind, Result<PreparedFix> (*)(const FixRequest &)> preparers{
        {ActionKind::Adjust, prepareAdjust},
        {ActionKind::SwitchCuda, prepareSwitchCuda},
        {ActionKind::SwitchMsvc, prepareSwitchMsvc},
        {ActionKind::ReduceJobs, prepareReduceJobs},
        {ActionKind::SetArchitectures, prepareSetArchitectures},
        {ActionKind::ShortFolder, prepareShortFolder},
        {ActionKind::CleanRebuild, prepareCleanRebuild},
        {ActionKind::SwitchRef, prepareSwitchRef},
        {ActionKind::FetchSubmodules, prepareFetchSubmodules},
        {ActionKind::RerunVerbose, prepareRerunVerbose},
        {ActionKind::OwnBuild, prepareOwnBuild},
        {ActionKind::PatchTorch, preparePatchTorch},
        {ActionKind::CopyLauncher, prepareCopyLauncher},
        {ActionKind::InstallPackage, prepareInstallPackage},
        {ActionKind::InstallSetuptools, prepareInstallSetuptools},
        {ActionKind::InstallTriton, prepareInstallTriton},
        {ActionKind::PinPackage, preparePinPackage},
        {ActionKind::ReplaceTorch, prepareReplaceTorch},
        {ActionKind::RestoreTorch, prepareRestoreTorch},
        {ActionKind::ArchiveTorch, prepareArchiveTorch},
        {ActionKind::NewEnvironment, prepareNewEnvironment},
        {ActionKind::ClearCaches, prepareClearCaches},
        {ActionKind::PythonHeaders, preparePythonHeaders},
        {ActionKind::PrivateCuda, preparePrivateCuda},
        {ActionKind::VisualStudio, prepareVisualStudio},
        {ActionKind::PrivateMsvc, preparePrivateMsvc},
        {ActionKind::PrivateHelper, preparePrivateHelper},
        {ActionKind::BuildTools, prepareBuildTools},
        {ActionKind::GetTools, prepareGetTools},
    };
    const std::optional<ActionKind> kind = actionKindNamed(request.action.string("kind"));
    if (!kind || !preparers.contains(*kind)) {
        return badInput(Tr::sentence("The fix \"%1\" needs a newer Torchwright.").arg(request.fix.id),
                        Tr::sentence("Follow its steps by hand."));
    }
    if (request.fix.scope == FixInfo::Scope::Disk && request.python().executable.isEmpty()
        && kind != ActionKind::VisualStudio && kind != ActionKind::BuildTools)
        return badInput(Tr::sentence("No Python is chosen."),
                        Tr::sentence("Choose the python.exe that runs your application."));
    if (request.fix.scope == FixInfo::Scope::Build && isWheel(request.context.recipe.source))
        return badInput(Tr::sentence("A wheel holds no source to build."));
    Result<PreparedFix> prepared = preparers.value(*kind)(request);
    if (const Status read = request.action.status(); !read)
        return read.error();
    return prepared;
}

QList<Licence> FixPreview::licences() const
{
    return licenceName.isEmpty() ? furtherLicences
                                 : QList{Licence{.name = licenceName, .url = licenceUrl}} + furtherLicences;
}

void FixPreview::addLicence(const Licence &licence)
{
    if (licenceName.isEmpty()) {
        licenceName = licence.name;
        licenceUrl = licence.url;
    } else {
        furtherLicences << licence;
    }
}

QString FixRequest::value(const char *name) const
{
    return action.string(name, fix.values.value(QLatin1String(name))).trimmed();
}

Python FixRequest::python() const
{
    return context.machine.pythons.value(0);
}

Change FixRequest::change() const
{
    return {.fix = fix.id,
            .title = fix.title,
            .python = python().executable,
            .group = context.changeGroup,
            .titleSource = fix.titleSource};
}

Result<FixOutcome> FixRequest::outcome(const Result<QString> &changeId, const Sentence &message) const
{
    if (!changeId)
        return changeId.error();
    return FixOutcome{
        .choices = context.choices, .changeId = *changeId, .message = message.text(), .messageSource = message};
}

PreparedFix alreadyApplied(const QString &summary)
{
    return {.preview = {.summary = summary, .alreadyApplied = true}};
}

Choices withCallersArchitectures(Choices choices, const Machine &machine)
{
    if (choices.variables.contains(u"TORCH_CUDA_ARCH_LIST"_s))
        return choices;
    const QString callers = qEnvironmentVariable("TORCH_CUDA_ARCH_LIST");
    if (choices.architectures.isEmpty() && machine.gpus.isEmpty() && !callers.isEmpty())
        choices.architectures = parseArchitectures(callers).valueOr({});
    return choices;
}

Result<Plan> planDescribedBuild(const FixContext &context)
{
    return withWheelJudged(makePlan(context.knowledge, context.machine, context.recipe, context.choices));
}

Result<Plan> planBuild(const FixContext &context)
{
    FixContext here = context;
    here.choices = withCallersArchitectures(context.choices, context.machine);
    return planDescribedBuild(here);
}

Result<FixPreview> previewFix(const FixInfo &fix, const FixContext &context)
{
    if (!fix.action)
        return manualFixError(fix);
    const JsonReader action(*fix.action, fix.id);
    const Result<PreparedFix> prepared = prepareFix({.fix = fix, .action = action, .context = context});
    if (!prepared)
        return prepared.error();
    return prepared->preview;
}

Result<FixOutcome> applyFix(const FixInfo &fix, const FixContext &context, const Task &task)
{
    const auto acceptAny = [](const FixPreview &) -> Status { return Done{}; };
    return applyCheckedFix(fix, context, acceptAny, task);
}

Result<FixOutcome> applyCheckedFix(const FixInfo &fix, const FixContext &context, const PreviewCheck &check,
                                   const Task &task)
{
    if (!fix.action)
        return manualFixError(fix);
    const JsonReader action(*fix.action, fix.id);
    const FixRequest request{.fix = fix, .action = action, .context = context};
    const Result<PreparedFix> prepared = prepareFix(request);
    if (!prepared)
        return prepared.error();
    if (const Status accepted = check(prepared->preview); !accepted)
        return accepted.error();
    if (prepared->preview.alreadyApplied)
        return request.outcome(QString(), prepared->preview.summary);
    return prepared->run(task);
}

QString previewDigest(const FixPreview &preview)
{
    Json shown = Json::array({preview.summary, preview.changes, preview.diff, preview.licenceName, preview.licenceUrl});
    for (const Licence &licence : preview.furtherLicences)
        shown.push_back(Json::array({licence.name, licence.url}));
    return sha256(jsonBytes(shown));
}

Status checkAgreedPreview(const FixInfo &fix, const FixPreview &preview, const QString &agreedDigest)
{
    // A fix that is in place by now changes nothing, so there is nothing to object to.
    if (preview.alreadyApplied || previewDigest(preview) == agreedDigest)
        return Done{};
    return failure(Tr::sentence("\"%1\" would now do something other than its preview showed, so it was not applied.")
                       .arg(fix.titleSource.isEmpty() ? Sentence(fix.title) : fix.titleSource),
                   Tr::sentence("Look at the new preview, and agree again."));
}

Result<FixOutcome> applyAgreedFix(const FixInfo &fix, const FixPreview &agreed, const FixContext &context,
                                  const Task &task)
{
    const auto isAgreed = [&](const FixPreview &now) { return checkAgreedPreview(fix, now, previewDigest(agreed)); };
    return applyCheckedFix(fix, context, isAgreed, task);
}

} // namespace tw
