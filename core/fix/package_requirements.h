#pragma once

#include "core/fix/action.h"
#include "core/packages/order.h"

namespace tw {

/// The fix that installs several requirements as one change. Its value `requirements` has one a line.
constexpr QLatin1StringView installRequirementsFix("install-requirements");

/// Requirements by where they come from. Those that are met are in none of the three.
struct SortedRequirements
{
    PackageOrder order{.compilesNothing = true};
    PackageOrder companions; ///< From PyTorch's index.
    QList<Sentence> leftOut;

    bool isEmpty() const { return order.requirements.isEmpty() && companions.requirements.isEmpty(); }
};

Result<SortedRequirements> sortRequirements(const FixContext &context, const QStringList &lines);

/// Installs those of `lines` that may be installed. The preview says of each other one why it is left out.
Result<PreparedFix> prepareRequirements(const FixRequest &request, const QString &lines);

/// The packages that bring the same modules as `package`, which is among them.
QStringList equivalentsOf(const Knowledge &knowledge, const QString &package);

/// Whether `python` lacks `package`, but has one that brings the same modules, as opencv-python-headless does.
bool hasEquivalentOf(const Knowledge &knowledge, const Python &python, const QString &package);

} // namespace tw
