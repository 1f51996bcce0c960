#pragma once

#include "core/base/result.h"
#include "core/knowledge/finding.h"
#include "core/knowledge/fix_info.h"

#include <QUrl>

#include <optional>

namespace tw {

/// A finding in the user's language, with its placeholders filled.
struct CauseText
{
    QString id;
    QString title;
    QString explanation;
    QStringList details;  ///< Sentences about the versions at hand.
    QList<FixInfo> fixes; ///< Least invasive first.
    QStringList wrongAdvice;
    QStringList sources;
    QUrl searchUrl; ///< For `unknown`: a web search for its first error.
};

/// Every cause and fix. Copies are cheap, and safe to use from several threads.
class Knowledge
{
public:
    /// The built-in files, then those in the data folder's causes/, which replace built-in ones of the same id.
    static Knowledge load();
    /// The built-in files alone.
    static const Knowledge &builtIn();

    /// Names each file that was skipped, and why.
    QStringList problems() const;
    QStringList causeIds() const;
    QStringList fixIds() const;

    /// A fix in the user's language, with `values` filled in.
    std::optional<FixInfo> fix(const QString &id, const Facts &values = {}) const;

    /// Describes a finding. One whose cause is no longer known gets its id for a title.
    CauseText describe(const Finding &finding, const Facts &facts = {}) const;

    struct Data;
    const Data &data() const;

private:
    std::shared_ptr<const Data> m_data;
};

/// Its name in the first release.
using Catalogue = Knowledge;

} // namespace tw
