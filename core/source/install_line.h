#pragma once

#include "core/base/result.h"
#include "core/knowledge/recipe.h"

#include <optional>

namespace tw {

/// What a pasted install command asks for. Any other text is a line with nothing but a target.
struct InstallLine
{
    QString target; ///< A requirement, a path or a URL.
    bool isCommand = false;
    Facts variables;
    QString index;            ///< The package index to use in place of PyPI.
    bool usesNoIndex = false; ///< Only `linkPages` may supply the package.
    QStringList extraIndexes;
    QStringList linkPages;
    bool fromSource = false;
    bool inPlace = false;
    bool allowsPreReleases = false;
    QStringList taken;     ///< The options that have their effect, as they were written. Without those on indexes.
    QList<Sentence> notes; ///< What is left out, and why.

    bool replacesPyPi() const { return usesNoIndex || !index.isEmpty(); }
};

/// Whether the text is meant as a command for pip or setup.py, sound or not.
bool isInstallCommand(const QString &typed);

/// Parses the text, and neither runs it nor looks at any file. It fails for a command that is not about exactly one
/// package, or that only a shell could make sense of.
Result<InstallLine> readInstallLine(const QString &typed);

/// A pip requirement: "name[extra]>=1.2,<2; marker" or "name @ URL".
struct NamedPackage
{
    QString name;
    QString extras;
    QString version; ///< Where exactly one is asked for.
    QString bounds;  ///< Otherwise, as ">=1.2,==1.*": "~=" is written out.
    QString url;
    QString marker;

    bool namesVersions() const { return !version.isEmpty() || !bounds.isEmpty(); }
};

/// Whether the recipe is for a name without a recipe of its own, which `line` asks a package index for.
bool comesFromIndex(const Recipe &recipe, const InstallLine &line);

/// Says that extras such as "[dev]" are left out.
Sentence extrasNote(const QString &extras);

/// Nothing for a path, a URL or an option.
std::optional<NamedPackage> readRequirement(const QString &text);

/// The same for what a user has typed, where "setup.py" is a file and no package.
std::optional<NamedPackage> readNamedPackage(const QString &target);

} // namespace tw
