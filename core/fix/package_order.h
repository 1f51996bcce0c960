#pragma once

#include "core/fix/action.h"
#include "core/packages/companions.h"
#include "core/packages/order.h"

namespace tw {

/// Gives `use` a folder in the data folder's downloads/, and removes it afterwards.
Result<FixOutcome> withDownloadFolder(const std::function<Result<FixOutcome>(const QString &)> &use);

/// The companions' wheels join the order, so that what all of them need is chosen together.
Result<FetchedWheels> fetchTogether(const Python &python, PackageOrder order, const PackageOrder &companions,
                                    const QString &folder, const Task &task);

/// The fix that downloads the order and installs it as one change. `companions` are from another index, and come in
/// the same change. The preview and the outcome both end with `remarks`.
PreparedFix prepareOrder(const FixRequest &request, const PackageOrder &order, const PackageOrder &companions = {},
                         const QList<Sentence> &remarks = {});

} // namespace tw
