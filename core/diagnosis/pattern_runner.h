#pragma once

#include "core/log/work.h"

#include <QRegularExpression>

#include <map>

namespace tw {

/// Runs every pattern of the knowledge, under the guard against backtracking. PCRE2 does not say how many steps a
/// search took, only whether it passed its limit. So a search starts with a low limit and is repeated with higher
/// ones, and the limit that it needed tells its cost.
class PatternRunner
{
public:
    /// Starts the searches that check one line. Once one is given up, the others of that check find nothing.
    void beginCheck();
    bool gaveUp() const { return m_gaveUp; }

    /// `text` must be valid UTF-16.
    QRegularExpressionMatch search(const QRegularExpression &pattern, QStringView text, qsizetype from = 0);

    Work workDone() const { return m_work; }

private:
    const QRegularExpression &withLimit(const QRegularExpression &pattern, int limit);

    std::map<std::pair<QString, int>, QRegularExpression> m_withHigherLimit;
    Work m_work = 0;
    Work m_workBeforeCheck = 0;
    bool m_gaveUp = false;
};

} // namespace tw
