#include "core/build/kernel_fit.h"

#include "core/base/version.h"
#include "core/plan/architecture.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

bool targetRunsOn(const QString &target, const QVersionNumber &gpu)
{
    // sm_86, sm_90a, compute_120f
    static const QRegularExpression form(uR"(\A(?<kind>sm|compute)_(?<major>\d+)(?<minor>\d)(?<suffix>[af]?)\z)"_s);
    const QRegularExpressionMatch match = form.match(target);
    if (!match.hasMatch())
        return false;
    const std::pair built(match.captured(u"major").toInt(), match.captured(u"minor").toInt());
    const std::pair present(gpu.majorVersion(), gpu.minorVersion());
    const QString suffix = match.captured(u"suffix");
    if (suffix == u"a")
        return built == present;
    const bool servesLaterMajors = match.captured(u"kind") == u"compute" && suffix.isEmpty();
    return built <= present && (servesLaterMajors || built.first == present.first);
}

} // namespace

bool gpuCodeRunsOn(const QStringList &gpuCode, const QString &gpu)
{
    return std::ranges::any_of(gpuCode, [&](const QString &target) { return targetRunsOn(target, parseVersion(gpu)); });
}

QStringList gpusToServe(const Machine &machine, const QStringList &architectures)
{
    QStringList gpus;
    for (const Gpu &gpu : machine.gpus)
        gpus << gpu.computeCapability;
    gpus.removeAll(QString());
    if (gpus.isEmpty()) {
        for (const QString &architecture : architectures)
            gpus << plainArchitecture(architecture);
    }
    return sortedArchitectures(gpus);
}

KernelFit judgeKernels(CompiledPackage &package, const QStringList &gpus)
{
    QStringList allCode;
    QStringList forOthers;
    for (CompiledFile &binary : package.binaries) {
        const auto isServed = [&](const QString &gpu) { return gpuCodeRunsOn(binary.gpuCode, gpu); };
        binary.forOtherGpus = !gpus.isEmpty() && !binary.gpuCode.isEmpty() && std::ranges::none_of(gpus, isServed);
        if (binary.forOtherGpus)
            forOthers << binary.path;
        allCode += binary.gpuCode;
    }
    allCode.removeDuplicates();
    QStringList unserved = allCode.isEmpty() ? QStringList() : gpus;
    unserved.removeIf([&](const QString &gpu) { return gpuCodeRunsOn(allCode, gpu); });
    if (!unserved.isEmpty()) {
        return {.runs = unserved != gpus,
                .remark = Tr::sentence("It holds no code for a GPU of architecture %1, only for %2.")
                              .arg(unserved.join(u", "_s), allCode.join(u", "_s))};
    }
    if (forOthers.isEmpty())
        return {};
    return {.remark =
                Tr::sentence("These of its files hold code only for other GPUs: %1.").arg(forOthers.join(u", "_s))};
}

} // namespace tw
