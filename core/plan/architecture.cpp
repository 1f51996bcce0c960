#include "core/plan/architecture.h"

#include "core/base/version.h"

#include <algorithm>

namespace tw {

QString plainArchitecture(const QString &architecture)
{
    return majorMinor(architecture);
}

bool runsOn(const QStringList &architectures, const QString &gpu)
{
    return std::ranges::any_of(architectures, [&](const QString &architecture) {
        return !isBelow(gpu, plainArchitecture(architecture))
               && (sameMajor(architecture, gpu) || architecture.endsWith(u"+PTX"));
    });
}

bool runsOn(const GpuRange &range, const QString &gpu)
{
    return !isBelow(gpu, range.min) && (!isAbove(gpu, range.max) || sameMajor(gpu, range.max));
}

QStringList architecturesIn(const Tables &tables, const GpuRange &range, const QString &gpu)
{
    QStringList architectures = sortedArchitectures(tables.gpus + QStringList{gpu});
    architectures.removeIf(
        [&](const QString &known) { return isBelow(known, range.min) || isAbove(known, range.max); });
    return architectures;
}

QString bestArchitecture(const Tables &tables, const QStringList &offered, const QString &gpu)
{
    if (offered.contains(gpu))
        return gpu;
    QString best;
    for (const QString &architecture : sortedArchitectures(offered)) {
        // Code for an embedded board does not run on a later desktop card.
        if (architecture == plainArchitecture(architecture) && !tables.embeddedGpus.contains(architecture)
            && runsOn(QStringList{architecture}, gpu))
            best = architecture;
    }
    return best;
}

QStringList sortedArchitectures(QStringList architectures)
{
    architectures.removeDuplicates();
    std::stable_sort(architectures.begin(), architectures.end(),
                     [](const QString &one, const QString &other) { return parseVersion(one) < parseVersion(other); });
    return architectures;
}

} // namespace tw
