#pragma once

#include "core/fix/action.h"

namespace tw {

/// Packages to get from an index. What they need comes along only where the Python lacks it, and torch never does.
struct PackageOrder
{
    QStringList requirements;       ///< Checked already: "ninja", "jittor==1.3.8.5", or a wheel's path.
    QString index;                  ///< Empty for the one that the user's pip uses.
    bool replacesTorch = false;     ///< Then what torch needs is upgraded too, except numpy and setuptools.
    bool guessesCompanions = false; ///< Then the index has the last word on torchvision's and torchaudio's numbers.
};

struct FetchedWheels
{
    QStringList wheels;
    QStringList unmet; ///< Requirements of theirs that stay unmet.
};

/// Downloads into `folder`. `python.packages` says what is there already.
Result<FetchedWheels> fetchWheels(const Python &python, const PackageOrder &order, const QString &folder,
                                  const Task &task);

/// Gives `use` a folder in the data folder's downloads/, and removes it afterwards.
Result<FixOutcome> withDownloadFolder(const std::function<Result<FixOutcome>(const QString &)> &use);

/// The fix that downloads the order and installs it as one change.
PreparedFix prepareOrder(const FixRequest &request, const PackageOrder &order);

/// PyTorch's own index for a build such as "2.10.0+cu128"; empty for a version without that tag.
Result<QString> torchIndexFor(const Knowledge &knowledge, const QString &torch);

/// The requirement for the torchvision or torchaudio that goes with that build; empty for any other package.
QString companionOf(const Tables &tables, const QString &torch, const QString &package);

/// Whether companionOf(tables, ) can only guess: for a nightly, and for a torch that is newer than the tables.
bool companionsAreGuessed(const Tables &tables, const QString &torch);

/// The requirement for a setuptools that works with that torch, or with this Python's own.
QString setuptoolsFor(const Tables &tables, const QString &torch);
QString setuptoolsFor(const Tables &tables, const Python &python);

} // namespace tw
