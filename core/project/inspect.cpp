#include "core/project/inspect.h"

#include "core/build/kernel_fit.h"
#include "core/fix/offers.h"
#include "core/knowledge/ids.h"
#include "core/platform/files.h"
#include "core/source/source_resolver.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

Result<LinkTarget> linkTargetOf(const QString &typed)
{
    // flash_attn, simple_knn._C, flash-attn
    static const QRegularExpression name(uR"(\A\w[\w.-]*\z)"_s);
    static const QRegularExpression fileEnding(uR"((?i)\.(whl|pyd|dll|so)\z)"_s);
    const QString path = pathFromUser(typed);
    if (!QFileInfo(path).isFile() && typed.contains(name) && !typed.contains(fileEnding))
        return LinkTarget{.kind = LinkTarget::Kind::Module, .name = typed};
    const Sentence nextStep =
        Tr::sentence("Give a .whl, .pyd, .dll or .so file, or the name that the program imports.");
    if (QFileInfo(path).isDir())
        return badInput(Tr::sentence("%1 is a folder.").arg(nativePath(path)), nextStep);
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return badInput(Tr::sentence("%1 is not a file that can be read.").arg(nativePath(path)), nextStep);
    const QByteArray start = file.read(4);
    if (start.startsWith("PK") || path.endsWith(u".whl", Qt::CaseInsensitive))
        return LinkTarget{.kind = LinkTarget::Kind::Wheel, .name = path};
    if (!start.startsWith("MZ") && start != "\177ELF")
        return badInput(Tr::sentence("%1 is neither a wheel nor a compiled file.").arg(nativePath(path)), nextStep);
    return LinkTarget{.kind = LinkTarget::Kind::File, .name = path};
}

/// pip goes by the name alone. And where it names another torch, a symbol can be there and yet mean something else.
void judgeWheelName(Inspection &inspection, const QString &wheel, const Machine &machine, const Knowledge &knowledge)
{
    const Result<Recipe> recipe = resolveSource(knowledge, wheel);
    const Result<Plan> plan =
        recipe ? planBuild({.machine = machine, .recipe = *recipe, .knowledge = knowledge}) : recipe.error();
    QList<Finding> &causes = inspection.diagnosis.causes;
    for (Finding blocker : plan ? diagnoseBlockers(*plan, machine).causes : QList<Finding>()) {
        blocker.evidence.resize(1);
        if (const auto same = std::ranges::find(causes, blocker.id, &Finding::id); same != causes.end()) {
            same->evidence << blocker.evidence;
        } else if (blocker.id == cause_id::wheelNotSupported) {
            causes.prepend(blocker);
        } else if (blocker.id == cause_id::torchAbiMismatch) {
            blocker.confidence = Confidence::Likely;
            causes << blocker;
        }
    }
}

void judgeGpuCode(Inspection &inspection, const Machine &machine)
{
    const KernelFit fit = judgeKernels(inspection.package, gpusToServe(machine));
    if (!fit.runs) {
        inspection.diagnosis.causes << Finding{.id = cause_id::noKernelImage,
                                               .confidence = Confidence::Certain,
                                               .evidence = {{.text = fit.remark.text(), .source = fit.remark}}};
    } else if (!fit.remark.isEmpty()) {
        inspection.notes << fit.remark;
    }
}

} // namespace

Result<Inspection> inspect(const QString &typed, const Machine &machine, const Knowledge &knowledge, const Task &task)
{
    const Result<LinkTarget> target = linkTargetOf(typed);
    if (!target)
        return target.error();
    Result<Inspection> inspection =
        inspectLinks(knowledge, machine.pythons.value(0).executable, *target, machineFacts(knowledge, machine), task);
    if (!inspection)
        return inspection;
    if (target->kind == LinkTarget::Kind::Wheel)
        judgeWheelName(*inspection, target->name, machine, knowledge);
    judgeGpuCode(*inspection, machine);
    if (inspection->package.binaries.isEmpty())
        inspection->notes << Tr::sentence("It holds no compiled file.");
    attributeToPackage(inspection->diagnosis, inspection->package.name, knowledge);
    return inspection;
}

} // namespace tw
