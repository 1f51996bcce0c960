#pragma once

#include "core/base/task.h"
#include "core/knowledge/knowledge.h"
#include "core/plan/plan.h"

namespace tw {

/// What a fix acts on: what the probes found, and never a path from a log.
struct FixContext
{
    Machine machine; ///< Its first Python is the one to repair.
    Recipe recipe = genericRecipe();
    Choices choices; ///< Those of the attempt that failed.
    /// The toolkits' folders, toolsets' versions and refs that this build has already failed with.
    QStringList failedWith;
    QString changeGroup; ///< For Change::group.
    Knowledge knowledge = Knowledge::builtIn();
};

struct Licence
{
    QString name;
    QString url;

    bool operator==(const Licence &) const = default;
};

struct FixPreview
{
    QString summary;     ///< One sentence on what happens on this machine.
    QStringList changes; ///< Each file, package or download that it touches.
    QString diff;        ///< A unified diff, for a patch.
    QString licenceName; ///< A licence that the user accepts by going on.
    QString licenceUrl;
    bool alreadyApplied = false;
    QList<Licence> furtherLicences;

    /// All that the user accepts by going on.
    QList<Licence> licences() const;
    void addLicence(const Licence &licence);
};

struct FixOutcome
{
    Choices choices;           ///< For the next attempt.
    QString changeId;          ///< In the journal; empty when nothing changed on disk.
    QString python;            ///< A new environment to use from now on; usually empty.
    QString message;           ///< What was done, and what the user must still do, such as restart Windows.
    bool rerunVerbose = false; ///< The next attempt reruns only the command that failed.
    Sentence messageSource;    ///< What `message` was made from, where that is known.
};

/// A fix as the user agreed to it.
struct AgreedFix
{
    QString id;
    Facts values;    ///< As in FixInfo::values: two fixes of one id can differ in these alone.
    QString preview; ///< The previewDigest() of what the user saw.

    bool operator==(const AgreedFix &) const = default;
};

/// Where no GPU can be asked and none is chosen, the caller's TORCH_CUDA_ARCH_LIST stands in.
Choices withCallersArchitectures(Choices choices, const Machine &machine);

/// The plan that a build on this PC would follow. Whoever shows, weighs or runs a build plans it through this.
Result<Plan> planBuild(const FixContext &context);
/// The same for a machine that is only described, about which this PC's variables say nothing.
Result<Plan> planDescribedBuild(const FixContext &context);

/// Changes nothing and uses no network. An error says why the fix cannot help on this machine.
Result<FixPreview> previewFix(const FixInfo &fix, const FixContext &context);

/// Carries the fix out. A change on disk is journalled first; after a failure everything is as it was.
Result<FixOutcome> applyFix(const FixInfo &fix, const FixContext &context, const Task &task = {});

/// Sees a fix's preview just before the fix is carried out. An error stops it, with nothing changed.
using PreviewCheck = std::function<Status(const FixPreview &)>;

/// As applyFix(), but the fix is prepared once, so what runs is exactly what `check` saw.
Result<FixOutcome> applyCheckedFix(const FixInfo &fix, const FixContext &context, const PreviewCheck &check,
                                   const Task &task = {});

/// A hash of all that the preview shows.
QString previewDigest(const FixPreview &preview);

/// Fails unless `preview` is the one whose digest the user agreed to.
Status checkAgreedPreview(const FixInfo &fix, const FixPreview &preview, const QString &agreedDigest);

/// Carries the fix out, unless its preview is no longer `agreed`.
Result<FixOutcome> applyAgreedFix(const FixInfo &fix, const FixPreview &agreed, const FixContext &context,
                                  const Task &task = {});

/// Applies a patch of resources/patches/ to a build's own copy of the source. Harmless twice; refuses a source
/// that it does not recognise.
Status patchSource(const QString &patchId, const QString &sourceFolder);

} // namespace tw
