#pragma once

#include "core/packages/wheel_finder.h"

namespace tw {

/// The most releases that GitHub puts on a page.
constexpr int fullPageSpan = 100;

/// One page of a publisher's list of files.
struct FilePage
{
    QList<PublishedWheel> files; ///< Without those that were withdrawn; `publisher` is left empty.
    QUrl next;                   ///< Empty on the last page.
    int span = fullPageSpan;     ///< What the page counts for towards the limit of a search.
};

/// Where a publisher's list begins, at the user's mirror of its service if there is one. pip's configuration in
/// `pythonPrefix` may name one for PyPI.
QUrl firstPageOf(const Publisher &publisher, const QString &pythonPrefix = {});

/// Reads a page of GitHub's releases, of a repository's files on Hugging Face, or of links in the form of PEP 503.
/// Where GitHub gives up on a page, the answer is an empty one that leads to the same releases in smaller pages.
/// At a mirror of torch, the page may also list other packages.
Result<FilePage> fetchFilePage(const Publisher &publisher, const QUrl &url, const Task &task);

} // namespace tw
