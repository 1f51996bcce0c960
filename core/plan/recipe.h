#pragma once

#include "core/plan/choices.h"

namespace tw {

/// Where a package's source comes from.
struct Source
{
    enum class Kind { Folder, Archive, ArchiveUrl, Git, PyPi };

    Kind kind = Kind::Folder;
    QString location; ///< A path, a URL or a PyPI project's name.
    QString ref;      ///< Git: a tag, branch or commit. PyPI: a version. Empty for the default.
    /// Git: take the newest commit of `ref` made on or before this day (YYYY-MM-DD), to match a nightly torch.
    QString notAfter;
    QString subfolder;      ///< Where setup.py lies.
    QStringList submodules; ///< Paths to fetch; "." means all.
    QString archiveUrl;     ///< Git: the same source as an archive, for a machine without git. May be empty.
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
};

/// The built-in recipes and those in the data folder's recipes/. A broken file is named in `problems` and skipped.
struct RecipeBook
{
    QList<Recipe> recipes;
    QStringList problems;
};

RecipeBook loadRecipes();

/// The recipe for what the user gave: a recipe id, a folder, an archive or a git URL. A known package's URL or
/// folder gets that package's recipe with the given source. A missing path, or a folder with nothing to build,
/// is bad input.
Result<Recipe> resolveRecipe(const RecipeBook &book, const QString &source);

} // namespace tw
