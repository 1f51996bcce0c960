#pragma once

#include "core/packages/wheel_finder.h"

namespace tw {

/// One page of a publisher's list of files.
struct FilePage
{
    QList<PublishedWheel> files; ///< Without those that were withdrawn; `publisher` is left empty.
    QUrl next;                   ///< Empty on the last page.
};

/// Where a publisher's list begins. `PIP_INDEX_URL` stands in for PyPI, and `TORCHWRIGHT_GITHUB_API` for GitHub.
QUrl firstPageOf(const Publisher &publisher);

/// Reads a page of GitHub's releases, or a page of links in the form of PEP 503.
Result<FilePage> fetchFilePage(const Publisher &publisher, const QUrl &url, const Task &task);

} // namespace tw
