#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/machine/machine.h"

namespace tw {

/// Packages to get from an index. What they need comes along only where the Python lacks it, and torch never does.
struct PackageOrder
{
    QStringList requirements;       ///< Checked already: "ninja", "jittor==1.3.8.5", or a wheel's absolute path.
    QString index;                  ///< Empty for the one that the user's pip uses.
    bool replacesTorch = false;     ///< Then what torch needs is upgraded too, except numpy and setuptools.
    bool guessesCompanions = false; ///< Then the index has the last word on torchvision's and torchaudio's numbers.
    bool compilesNothing = false;   ///< Then a package with no wheel, and with code to compile, is left out.
    bool passesOverAbsent = false;  ///< With that: so is one that the index does not have.
};

struct FetchedWheels
{
    QStringList wheels;
    QStringList unmet;      ///< Requirements of theirs that stay unmet.
    QStringList uncompiled; ///< Those that PackageOrder::compilesNothing left out.
    QStringList absent;     ///< Those that PackageOrder::passesOverAbsent did.
};

/// Downloads into `folder`. pip chooses versions that fit `python.packages`.
Result<FetchedWheels> fetchWheels(const Python &python, const PackageOrder &order, const QString &folder,
                                  const Task &task);

} // namespace tw
