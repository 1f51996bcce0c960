#pragma once

#include "core/base/text.h"
#include "core/knowledge/knowledge.h"
#include "core/machine/machine.h"
#include "core/plan/choices.h"
#include "core/platform/process.h"
#include "core/source/source_resolver.h"

namespace tw {

enum class Fit { Fits, Untested, DoesNotFit };

/// One entry of a picker.
struct Option
{
    QString value; ///< For Choices::cuda or Choices::msvc; for torch, a version such as "2.10.0+cu128".
    QString label;
    Fit fit = Fit::Fits;
    QString reason; ///< One line on why it fits or does not.
    bool chosen = false;
    int distance = 0;      ///< For torch: how large a step it is from what the machine has; an untested one is far.
    Sentence reasonSource; ///< What `reason` was made from.
};

struct Blocker
{
    QString id;               ///< A cause id.
    QString detail;           ///< What is wrong on this machine.
    QString remedy;           ///< The smallest change that clears it.
    QString fix;              ///< The id of the fix that makes that change; may be empty.
    Facts values;             ///< For that fix: "package", "version", "toolset", "cudaVersion".
    bool stopsWheels = false; ///< A ready wheel would not work either.
    Sentence detailSource;    ///< What `detail` and `remedy` were made from.
    Sentence remedySource;
};

struct Precaution
{
    QString id; ///< The cause that it avoids.
    QString detail;
};

/// What a build changes in its child processes' environment.
struct EnvironmentChanges
{
    QMap<QString, QString> set;
    QStringList unset;
    QMap<QString, QStringList> prepend; ///< Folders to put first in PATH, LIB and the like.
    QStringList additive;               ///< The names in `set` that hold flags, and so are added to the caller's own.
    QStringList chosen;                 ///< The names in `set` that the user gave.

    QProcessEnvironment appliedTo(QProcessEnvironment environment) const;
};

struct Plan
{
    QString os;
    Recipe recipe;
    Source source; ///< The recipe's, with the ref that fits.
    Python python;
    std::optional<MsvcToolset> msvc;
    std::optional<HostCompiler> compiler;
    std::optional<CudaToolkit> cuda;
    QStringList architectures;
    int jobs = 1;
    EnvironmentChanges environment;
    QStringList sourcePatches;
    QList<Blocker> blockers;
    QList<Precaution> precautions;
    QStringList notes;            ///< What the user should know, such as an untested version.
    QStringList missingAtRunTime; ///< Requirements that the package needs to run and this Python lacks.
    QList<Option> msvcOptions;
    QList<Option> cudaOptions;
    QList<Option> torchOptions;
    Facts facts;                 ///< What the recipe's conditions were held against; docs/recipes.md lists them.
    QList<Publisher> publishers; ///< Those whose wheels could work here, with their placeholders filled in.
    QStringList missingFeatures; ///< What a build from source would silently leave out: "PNG (libpng)".
    QStringList offers;          ///< The ids of fixes to offer once the package is installed.
    QStringList runFixes;        ///< The ids of fixes that the package needs to run, however it is installed.
    QList<Sentence> noteSources; ///< What `notes` were made from.
    Knowledge knowledge = Knowledge::builtIn(); ///< What it was planned with, and is carried out with.
    bool narrowsArchitectures = false; ///< nvcc compiles for `architectures` alone, whatever the project lists.
    int spareJobs = 0;                 ///< What ninja may run beyond `jobs`, where memory allows it.
    bool fromSource = false;           ///< These two repeat the choices, for the script.
    bool inPlace = false;

    bool buildable() const { return blockers.isEmpty(); }
    /// "MSVC 14.44.35207" or "gcc 12.2.0"; empty when none is chosen.
    QString compilerLabel() const;
    /// "4", or "4 to 6" with spare jobs.
    QString jobsLabel() const;
};

/// Plans a build with the machine's first Python. It reads nothing but its arguments.
/// It fails only for a choice that names something the machine lacks; every other obstacle is a blocker.
Result<Plan> makePlan(const Knowledge &knowledge, const Machine &machine, const Recipe &recipe, const Choices &given);
/// The same with the built-in knowledge.
Result<Plan> makePlan(const Machine &machine, const Recipe &recipe, const Choices &choices);

/// What diagnosis may know of the machine and the chosen tools; docs/causes.md lists the names.
Facts planFacts(const Plan &plan, const Machine &machine);

/// The document of `plan --json`.
Json planToJson(const Plan &plan);

/// What goes before any script or module that this Python is to run.
QStringList pythonArguments(const Python &python);

/// The pip call that builds a wheel from `sourceFolder`, where setup.py lies, without isolation, dependencies or
/// pip's wheel cache. The caller sets its environment.
Command wheelCommand(const Plan &plan, const QString &sourceFolder, const QString &wheelFolder);

enum class ScriptKind { Bat, PowerShell, Shell };

/// The whole build as a script that a user can read and run, with every value quoted for that shell.
QString planScript(const Plan &plan, ScriptKind kind);

/// A script that runs `command` in `folder` with the plan's tools, and hands its own arguments on. A batch file may be
/// the command.
QString launcherScript(const Plan &plan, const QString &folder, const QStringList &command);

} // namespace tw
