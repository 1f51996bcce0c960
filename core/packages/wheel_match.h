#pragma once

#include "core/plan/plan.h"

namespace tw {

/// The parts of "flash_attn-2.8.3+cu128torch2.8-cp312-cp312-win_amd64.whl".
struct WheelName
{
    QString distribution; ///< As normalisedPackageName() spells it.
    QString version;      ///< "2.8.3"
    QString label;        ///< "cu128torch2.8"
    QStringList pythons;
    QString abi;
    QStringList platforms;
};

/// Empty for anything but a wheel's plain file name.
std::optional<WheelName> parseWheelName(const QString &fileName);

/// Whether this publisher's wheel is for exactly the plan's package, Python, system, torch and CUDA, and can
/// serve its GPUs. What is unknown does not match.
bool wheelFits(const QString &fileName, const Publisher &publisher, const Plan &plan);

/// Whether the first wheel is of an earlier release than the second.
bool isOlderWheel(const QString &fileName, const QString &otherFileName);

} // namespace tw
