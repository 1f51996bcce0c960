#pragma once

#include "core/base/json_fwd.h"
#include "core/fix/fix.h"

namespace tw {

/// What a source's spelling was found to mean. The recipe's rules are not part of it: a build takes those from
/// today's knowledge, so that a corrected recipe has its effect.
struct ResolvedSource
{
    QString spelling; ///< A recipe id, an absolute path or a URL, as the user knows it.
    QString recipe;   ///< Its id.
    QString name;
    QString issuesUrl;
    std::optional<Source> custom; ///< The folder, archive or fork that takes the place of the recipe's own source.
    std::optional<SourceFindings> findings; ///< What the build saw in the source that it fetched.
};

/// All that the user has asked for and agreed to. The build's record keeps it.
struct BuildRequest
{
    QString source; ///< A recipe id, a folder, an archive or a git URL.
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

/// Makes the request one for `recipe`, which resolveRecipe() gave for what the user `typed`.
void setSource(BuildRequest &request, const QString &typed, const Recipe &recipe);

/// The recipe that the request asks for. It fails when that recipe, or a folder or archive, has gone.
Result<Recipe> recipeOf(const Knowledge &knowledge, const BuildRequest &request);

/// The forms in which a build's record stores these.
Json requestToJson(const BuildRequest &request);
BuildRequest readRequest(const JsonReader &reader);
Json agreedFixToJson(const AgreedFix &fix);
AgreedFix readAgreedFix(const JsonReader &reader);

} // namespace tw
