#pragma once

#include "core/plan/obstacle.h"

// What the parts of the planner share. Nothing outside core/plan includes this.

namespace tw {

/// One torch, installed or on offer.
struct TorchBuild
{
    QString version;             ///< "2.10.0+cu128"; empty when there is no torch.
    std::optional<QString> cuda; ///< An empty string for a CPU-only torch.
    QStringList kernels;         ///< The architectures that it has code for; empty when the tables stand in.
};

/// The planner's input, with what follows from it before any tool is chosen.
struct Situation
{
    const Knowledge &knowledge;
    const Tables &tables;
    const Machine &machine;
    const Recipe &recipe;
    const Choices &choices;
    bool windows = true;
    Python python;
    TorchBuild torch;
    QString torchCuda; ///< The version that a toolkit must match; empty when any will do.
    int standard = 0;  ///< The C++ standard of torch's headers.
    Facts facts;
    QStringList gpus; ///< The compute capabilities to build for, oldest first.
    QString minCuda;  ///< The project's, for those GPUs.

    /// Whether the machine's description covers a list, so that an empty one means "none".
    bool knows(const QString &list) const { return !machine.unknown.contains(list); }
    bool usesCMake() const { return recipe.findings && recipe.findings->usesCMake; }
    /// Whether a probe described the Python, so that what it does not list is really absent.
    bool probed() const { return !python.prefix.isEmpty(); }
};

/// What one look at a part of the machine found.
struct Verdict
{
    QList<Obstacle> blockers;
    QList<Sentence> doubts; ///< Why it is untested.
    QList<Sentence> notes;

    /// The entry of a picker; `reason` is for one that fits.
    Option option(const QString &value, const QString &label, const Sentence &reason) const;
};

/// Adds its blockers, doubts and notes.
void record(const Verdict &verdict, Plan &plan);

Situation readSituation(const Knowledge &knowledge, const Machine &machine, const Recipe &recipe,
                        const Choices &choices);

/// Adds "yes" or "no" for each header trap of that owner: what its headers showed, or else what its version suggests.
void addTrapFacts(const Situation &situation, HeaderTrap::Owner owner, const QMap<QString, bool> &seen, Facts &facts);

/// source_rules.cpp: the ports and switches that the source's files call for.
QList<BuildRule> rulesOfFindings(const Situation &situation);

/// The header traps' precautions, the general rules, those of the findings and the recipe's, as far as they hold for
/// these facts and any of the situation's GPUs. In that order.
QList<BuildRule> rulesThatHold(const Situation &situation, const Facts &facts);

/// The highest `minCuda` of those rules; empty when they have none.
QString projectMinCuda(const Situation &situation);

/// torch_fit.cpp: settles `situation.gpus` and `situation.minCuda`, and judges torch, the GPUs and the driver.
void planTorch(Situation &situation, Plan &plan);

/// The blocker, with the nearest torch that suits this machine and package as its remedy.
Obstacle withOtherTorch(const Situation &situation, const QString &id, const Sentence &detail);

/// triton_fit.cpp: whether the package is triton-windows or runs through it, and whether this Python can have it.
bool needsTritonWindows(const Situation &situation);
void planTriton(const Situation &situation, Plan &plan);

/// toolchain_fit.cpp: chooses the toolkit, the compiler and the architectures.
Status planToolchain(const Situation &situation, Plan &plan);

/// python_fit.cpp: judges the Python's headers and packages.
void planPython(const Situation &situation, const QList<BuildRule> &rules, Plan &plan);

/// plan_publishers.cpp: those whose wheels could work here, in the order in which they are asked.
QList<Publisher> planPublishers(const Situation &situation, const Plan &plan);

/// plan_environment.cpp: the variables for the plan's tools, jobs and architectures, and for `adjustments`.
EnvironmentChanges planEnvironment(const Situation &situation, const Plan &plan, const Adjustments &adjustments);

} // namespace tw
