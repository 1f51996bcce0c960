#pragma once

#include "core/base/json_fwd.h"
#include "core/fix/fix.h"
#include "core/packages/index_project.h"

namespace tw {

/// What a source's spelling was found to mean. The recipe's rules are not part of it: a build takes those from
/// today's knowledge, so that a corrected recipe has its effect.
struct ResolvedSource
{
    QString spelling; ///< A name, an absolute path, a URL or a command, as the user knows it.
    QString recipe;   ///< Its id.
    QString name;
    QString issuesUrl;
    std::optional<Source> custom; ///< The folder, archive or fork that takes the place of the recipe's own source.
    std::optional<SourceFindings> findings; ///< What the build saw in the source that it fetched.
};

/// All that the user has asked for and agreed to. The build's record keeps it.
struct BuildRequest
{
    QString source; ///< In any form that resolveSource() takes.
    QString python;
    Choices choices;
    /// Ids of fixes that the user named, applied after `agreedFixes` with the values that resolveFix() gives them.
    QStringList fixes;
    bool autoFix = false; ///< After a failure, go on with fixes that change nothing on disk, each at most once.
    bool install = true;
    bool askPublishers = false; ///< The user agreed to look online for a ready wheel.
    QString continues;          ///< The id of a failed build that this adds attempts to.
    /// What `source` means. It counts only while its spelling is `source`; otherwise the build resolves that itself.
    std::optional<ResolvedSource> resolved;
    QList<AgreedFix> agreedFixes; ///< Applied first. The build does not begin if a preview has changed.
    Facts reviewedPlan;           ///< The planOutline() that the user saw. The build does not begin with another.
    QString changeGroup;          ///< The journal's group for all that the build changes; may be empty.
    /// The settings allow every build to ask publishers. This is not stored, so that the user can withdraw it.
    bool settingsAskPublishers = false;
};

/// Makes the request one for `recipe`, which resolveSource() or identifySource() gave for what the user `typed`.
void setSource(BuildRequest &request, const QString &typed, const Recipe &recipe);

/// For a request whose source is only spelled: adds the choices of a pasted command, and settles a name at the package
/// index. For a name without a recipe it gives the project, which the user is to see before the build.
Result<std::optional<IndexProject>> settleSource(const Knowledge &knowledge, BuildRequest &request, const Task &task);

/// The recipe that the request asks for. It fails when that recipe, or a folder or archive, has gone.
Result<Recipe> recipeOf(const Knowledge &knowledge, const BuildRequest &request);

/// The forms in which a build's record stores these.
Json requestToJson(const BuildRequest &request);
BuildRequest readRequest(const JsonReader &reader);
Json agreedFixToJson(const AgreedFix &fix);
AgreedFix readAgreedFix(const JsonReader &reader);

} // namespace tw
