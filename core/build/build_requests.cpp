// The calls of builder.h that make a request, or detect the machine for one.

#include "core/build/builder.h"
#include "core/machine/requirement_probe.h"
#include "core/plan/variables.h"
#include "core/platform/files.h"

#include <QFileInfo>

namespace tw {

DetectRequest detectRequestFor(const QString &python, const Settings &settings, const Choices &choices)
{
    DetectRequest request{.python = python, .cudaFolders = settings.cudaFolders, .msvcFolders = settings.msvcFolders};
    if (const QString folder = pathFromUser(withVariablesAsChoices(choices).cuda); QFileInfo(folder).isDir())
        request.cudaFolders << folder;
    if (const QString folder = pathFromUser(choices.msvc); QFileInfo(folder).isDir())
        request.msvcFolders << folder;
    return request;
}

Result<Machine> detectFor(const Knowledge &knowledge, const QString &python, const Choices &choices, const Task &task)
{
    return detectMachine(detectRequestFor(python, loadSettings().valueOr({}), choices), task, {.knowledge = knowledge});
}

Result<Machine> detectFor(const QString &python, const Choices &choices, const Task &task)
{
    return detectFor(Knowledge::builtIn(), python, choices, task);
}

Result<Machine> detectWithoutImports(const Knowledge &knowledge, const QString &python, const Task &task)
{
    DetectRequest detection = detectRequestFor(python, loadSettings().valueOr({}));
    detection.trustTorchFiles = true;
    return detectMachine(detection, task, {.knowledge = knowledge});
}

Result<Machine> detectForBuild(const Knowledge &knowledge, const BuildRequest &request, const Task &task)
{
    DetectRequest detection = detectRequestFor(request.python, loadSettings().valueOr({}), request.choices);
    // The build imports torch within seconds anyway, and its failure is then diagnosed from the log. But a reviewed
    // plan was made with torch imported, and can only be compared with one made in the same way.
    detection.trustTorchFiles = request.reviewedPlan.isEmpty();
    Result<Machine> machine = detectMachine(detection, task, {.knowledge = knowledge});
    // A new build has these judged when it has fetched its source.
    if (machine && !request.continues.isEmpty() && request.resolved && request.resolved->findings)
        judgeRequirements(machine->pythons.first(), request.resolved->findings->buildRequires, task);
    return machine;
}

BuildRequest retryRequest(const BuildRecord &record, const QString &fix)
{
    // The Python and the choices are those that the fixes so far have led to.
    return {.source = record.source,
            .python = record.machine.pythons.value(0).executable,
            .choices = record.lastAttempt().choices,
            .fixes = fix.isEmpty() ? QStringList() : QStringList{fix},
            .autoFix = record.request.autoFix,
            .install = record.request.install,
            .askPublishers = record.request.askPublishers,
            .continues = record.id,
            .resolved = record.request.resolved};
}

BuildRequest retryWithOffer(const BuildRecord &record, const FixOffer &offer)
{
    BuildRequest request = retryRequest(record, {});
    request.agreedFixes << AgreedFix{
        .id = offer.fix.id, .values = offer.fix.values, .preview = previewDigest(offer.preview.value_or(FixPreview()))};
    return request;
}

BuildRequest rebuildRequest(const BuildRecord &record)
{
    BuildRequest request = retryRequest(record, {});
    request.continues.clear();
    // The tools and architectures were chosen for the machine as it was.
    const Choices before = request.choices;
    request.choices = {.ref = before.ref,
                       .fromSource = before.fromSource,
                       .shortFolder = before.shortFolder,
                       .fetchSubmodules = before.fetchSubmodules,
                       .adjustments = before.adjustments,
                       .variables = before.variables,
                       .inPlace = before.inPlace};
    for (const QString &name : {u"TORCH_CUDA_ARCH_LIST"_s, u"CUDA_HOME"_s, u"CUDA_PATH"_s})
        request.choices.variables.remove(name);
    if (request.resolved)
        request.resolved->findings.reset();
    request.autoFix = true;
    return request;
}

BuildRequest withStandingConsents(BuildRequest request, const Settings &settings)
{
    request.settingsAskPublishers = settings.askPublishers;
    return request;
}

} // namespace tw
