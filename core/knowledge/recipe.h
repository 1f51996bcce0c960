#pragma once

#include "core/base/sentence.h"
#include "core/knowledge/adjustments.h"
#include "core/knowledge/publisher.h"
#include "core/knowledge/source_findings.h"

#include <optional>

namespace tw {

/// Where a package's source comes from.
struct Source
{
    enum class Kind { Folder, Archive, ArchiveUrl, Git, PyPi, Wheel, WheelUrl };

    Kind kind = Kind::Folder;
    QString location; ///< A path, a URL or a PyPI project's name.
    QString ref;      ///< Git: a tag, branch or commit. PyPI: a version. Empty for the default.
    /// Git: take the newest commit of `ref` made on or before this day (YYYY-MM-DD), to match a nightly torch.
    QString notAfter;
    QString subfolder;      ///< Where setup.py lies.
    QStringList submodules; ///< Paths to fetch; "." means all.
    QString archiveUrl;     ///< Git: the same source as an archive, for a machine without git. May be empty.
};

/// What holds for a build when every fact in `when` is known and fits. docs/recipes.md describes the fields.
struct BuildRule
{
    Conditions when;
    QString ref;
    QString notAfter;
    QString minCuda;
    QMap<QString, QString> buildRequires; ///< The version to install, if it matters, by pip requirement.
    QStringList runRequires;
    Adjustments adjustments;
    QString precaution;   ///< The cause that the rule avoids; `note` then says how.
    QString note;         ///< English; show it through translated().
    QStringList offers;   ///< The ids of fixes to offer once the package is installed.
    QStringList runFixes; ///< The ids of fixes that the package needs to run, however it is installed.
};

/// How one package is built and tested: a file in resources/recipes/, or a generic one for any other source.
struct Recipe
{
    QString id;           ///< "generic" for an unknown package.
    QString name;         ///< As the user knows it: "SageAttention 2".
    QString description;  ///< English; show it through translated().
    QString distribution; ///< pip's name for it; empty when unknown.
    QStringList modules;  ///< What to import afterwards; empty to take them from the wheel.
    Source source;        ///< Without the ref, which depends on torch: see Plan::source.
    QString issuesUrl;    ///< The page for a new issue.
    bool needsTorch = true;
    bool hasKernels = false; ///< Its wheel must hold compiled CUDA code.
    QString smokeTest;       ///< A script for runPythonScript(), such as "smoke/fused_ssim"; may be empty.
    int minutes = 0;         ///< A rough build time.
    int rank = 100;          ///< Its place in a list: the most wanted packages have the lowest.

    bool needsCuda = true;     ///< A toolkit.
    bool needsCompiler = true; ///< A host compiler, Python's headers and ninja.
    bool wheelOnly = false;    ///< It has no source to build, so only findPublishedWheel() can supply it.
    /// The user gave a folder, an archive or a fork, so the recipe's refs and publishers do not apply.
    bool customSource = false;
    QStringList repositories; ///< Other URLs of the same package.
    QStringList markers;      ///< The files by which a folder is known to hold this package.
    QString minTorch;
    QString gpus;                           ///< A condition on the compute capability.
    QString architectureVariable;           ///< The project's own variable, in the form "86;120".
    QMap<QString, QString> architectureMap; ///< What the project builds for a GPU that it has no own code for.
    double memoryPerJobGiB = 2.5;
    QList<BuildRule> rules;
    QList<Publisher> publishers;
    QMap<QString, QString> optionalLibraries; ///< The feature that the package silently loses without each.
    QString maxTestedTorch; ///< The newest torch that the project says it works with; empty when it names none.
    /// The toolkit's libraries, by their names in detection/libraries.json, without which it does not compile.
    QStringList toolkitLibraries;
    std::optional<SourceFindings> findings; ///< What its files showed, once they have been looked at.
    bool isUsersOwn = false;                ///< It comes from the data folder, so its ref is the user's choice.
    /// What the user typed after the name: the "1.2" of "==1.2", and bounds such as ">=1,<2". A published wheel must
    /// meet them, and may then stand for the ref that was made from the version.
    QString namedVersion;
    QString namedBounds;
    QList<Sentence> notes;      ///< For the plan: what was made of a pasted command.
    QString namedArchitectures; ///< That command's TORCH_CUDA_ARCH_LIST, which may be meant for other GPUs.
    QString versionsFromPyPi;   ///< A condition: these versions are taken like a name without a recipe.
};

/// The recipes of a Knowledge, by rank.
/// A broken file is named in `problems` and skipped.
struct RecipeBook
{
    QList<Recipe> recipes;
    QStringList problems;
};

/// Short for Knowledge::load().recipeBook().
RecipeBook loadRecipes();

/// The recipe that stands for "any CUDA extension", to judge a machine without a package in mind.
Recipe genericRecipe();

/// Each records its faults in the reader.
Recipe readRecipe(const JsonReader &reader);
BuildRule readBuildRule(const JsonReader &reader);

/// Whether git would take `ref` for a plain branch, tag or commit, and never for an option.
bool isPlainRef(const QString &ref);

} // namespace tw
