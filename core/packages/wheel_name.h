#pragma once

#include "core/knowledge/tables.h"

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

/// What a wheel's label says that it was made for. What the label leaves out is empty.
struct WheelTarget
{
    QString cuda;        ///< "12.8", or only "12"
    QString otherDevice; ///< "cpu", "rocm" or "xpu"
    /// "2.8" for a whole series, or "2.7.1". There are several if neither the tables nor the rest of the name settle
    /// where the dots belong.
    QStringList torches;
    bool orNewerTorch = false;
    bool forNightly = false;
    QString nightlyDay;           ///< "2026-06-10"
    QString madeOn;               ///< The day of its source or of its build, in the same form.
    std::optional<bool> cxx11Abi; ///< Which of libstdc++'s two kinds of string it was made with.
};

WheelTarget targetOf(const WheelName &wheel, const Tables &tables);

/// Whether the first wheel is of an earlier release than the second.
bool isOlderWheel(const QString &fileName, const QString &otherFileName);

} // namespace tw
