#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/machine/machine.h"

namespace tw {

/// What the projects that use a Python expect of the packages that come as dependencies.
struct SharedPython
{
    QMap<QString, QString> guards; ///< Bounds, by package.
    QStringList provided;          ///< They come in another way, and count as there.
    QStringList refused;           ///< On the index, these names are strangers'.
};

/// Packages to get from an index. What they need comes along only where the Python lacks it, and torch never does.
struct PackageOrder
{
    QStringList requirements;       ///< Checked already: "ninja", "jittor==1.3.8.5", or a wheel's absolute path.
    QString index;                  ///< Empty for the one that the user's pip uses.
    bool replacesTorch = false;     ///< Then what torch needs is upgraded too, except numpy and setuptools.
    bool guessesCompanions = false; ///< Then the index has the last word on torchvision's and torchaudio's numbers.
    bool compilesNothing = false;   ///< Then a package with no wheel, and with code to compile, is left out.
    /// With this, a package that the index lacks is left out, and so is one whose needs cannot be met. An installed
    /// dependency may then go forward.
    std::optional<SharedPython> shared;
};

struct FetchedWheels
{
    QStringList wheels;
    QStringList unmet;              ///< Requirements of theirs that stay unmet.
    QStringList uncompiled;         ///< Those that PackageOrder::compilesNothing left out.
    QStringList absent;             ///< With PackageOrder::shared: those that the index lacks.
    QMap<QString, QString> blocked; ///< And those left out for a need that cannot be met, with that need.
};

/// Downloads into `folder`. pip chooses versions that fit `python.packages`.
Result<FetchedWheels> fetchWheels(const Python &python, const PackageOrder &order, const QString &folder,
                                  const Task &task);

} // namespace tw
