#pragma once

#include "core/base/result.h"
#include "core/knowledge/finding.h"
#include "core/knowledge/fix_info.h"
#include "core/knowledge/guide_file.h"
#include "core/knowledge/header_trap.h"
#include "core/knowledge/patch.h"
#include "core/knowledge/tables.h"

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

/// All that Torchwright knows: causes, fixes, patches, recipes, publishers, header traps, guides and tables. A front
/// end loads one and passes it on. It never changes; copies are cheap, and safe to use from several threads.
/// docs/knowledge.md describes its files.
class Knowledge
{
public:
    /// The built-in files, with those of the data folder laid over them.
    static Knowledge load();
    static const Knowledge &builtIn();

    /// This knowledge with the files under `root`, which is laid out like resources/, added or put in place of those
    /// of the same id. The result is checked as a whole. What is faulty is left out, and named in problems().
    Knowledge withFolder(const QString &root) const;

    QStringList problems() const;
    QStringList causeIds() const;
    QStringList fixIds() const;

    /// A fix in the user's language, with `values` filled in.
    std::optional<FixInfo> fix(const QString &id, const Facts &values = {}) const;

    /// Describes a finding. One whose cause is no longer known gets its id for a title.
    CauseText describe(const Finding &finding, const Facts &facts = {}) const;

    RecipeBook recipeBook() const;
    Result<Patch> patch(const QString &id) const;
    QMap<QString, Patch> patches() const;
    /// By rank.
    QList<HeaderTrap> headerTraps() const;
    QMap<QString, Guide> guides() const;
    /// By rank.
    QList<PublisherFile> publishers() const;

    /// What the following two refer to lives as long as this knowledge, or a copy of it.
    const Tables &tables() const;
    /// A file of lists that one part of Torchwright reads: "downloads", "checkup", "redaction", "detection/places".
    JsonReader lists(const QString &name) const;

    /// A file that is used as it is: "report.css", "trial/setup.py", "trial/trial.cu".
    QByteArray document(const QString &path) const;

    /// For the diagnosis and the tests: knowledge_data.h.
    struct Data;
    const Data &data() const;

private:
    std::shared_ptr<const Data> m_data;
};

/// Its name in the first release.
using Catalogue = Knowledge;

} // namespace tw
