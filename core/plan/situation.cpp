#include "core/plan/situation.h"

#include "core/base/version.h"
#include "core/machine/traps.h"
#include "core/plan/triton_fit.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {

namespace {

QString yesOrNo(bool value)
{
    return value ? u"yes"_s : u"no"_s;
}

std::optional<QString> cudaOfTorch(const Python &python, const QString &version, bool windows)
{
    if (python.torch.cuda)
        return majorMinor(*python.torch.cuda);
    static const QRegularExpression tag(uR"(\+cu(\d+)(\d)\b)"_s);
    if (const QRegularExpressionMatch match = tag.match(version); match.hasMatch())
        return match.captured(1) + u'.' + match.captured(2);
    static const QRegularExpression otherDevice(uR"(\+(cpu|rocm|xpu))"_s);
    // PyPI's torch has no label, and for Windows no CUDA. conda's has no label either way.
    const bool fromPyPi = !version.isEmpty() && !version.contains(u'+') && python.kind != u"conda";
    if (version.contains(otherDevice) || (windows && fromPyPi))
        return QString();
    return std::nullopt;
}

Facts torchFacts(const Situation &situation)
{
    const QString version = situation.torch.version;
    if (version.isEmpty())
        return {};
    static const QRegularExpression nightly(uR"(\.dev(\d{4})(\d\d)(\d\d))"_s);
    static const QRegularExpression unreleased(uR"(^[\d.]+a\d)"_s);
    const QRegularExpressionMatch date = nightly.match(version);
    const TritonChoice triton = chooseTriton(situation.tables, situation.machine, version);
    Facts facts{{u"torch"_s, parseVersion(version).toString()},
                {u"torchChannel"_s, version.contains(unreleased) ? u"source"_s : u"release"_s},
                {u"torchvision"_s, situation.tables.companionVersion(version, u"torchvision"_s)},
                {u"triton"_s, triton.series},
                {u"tritonVersions"_s, triton.versions}};
    if (date.hasMatch()) {
        facts.insert(u"torchChannel"_s, u"nightly"_s);
        facts.insert(u"torchDate"_s, date.capturedTexts().mid(1).join(u'-'));
    }
    if (const std::optional<QString> &cuda = situation.torch.cuda) {
        facts.insert(u"torchCuda"_s, cuda->isEmpty() ? u"cpu"_s : *cuda);
        facts.insert(u"cudaTag"_s, cuda->isEmpty() ? u"cpu"_s : u"cu"_s + QString(*cuda).remove(u'.'));
    }
    return facts;
}

bool isPlainPath(const QString &path)
{
    // D:\ComfyUI\python_embeded, but not D:\AI Tools or C:\Users\Jürgen
    static const QRegularExpression plain(uR"(\A[A-Za-z0-9_.:/\\-]*\z)"_s);
    return plain.match(path).hasMatch();
}

Facts startingFacts(const Situation &situation)
{
    const Python &python = situation.python;
    const Recipe &recipe = situation.recipe;
    const bool custom = recipe.customSource || !situation.choices.ref.isEmpty();
    Facts facts = torchFacts(situation);
    facts.insert({{u"os"_s, situation.windows ? u"windows"_s : u"linux"_s},
                  {u"python"_s, majorMinor(python.version)},
                  {u"pythonKind"_s, python.kind},
                  {u"pythonPrefix"_s, python.prefix},
                  {u"setuptools"_s, python.packages.value(u"setuptools"_s)},
                  {u"source"_s, custom ? u"custom"_s : u"recipe"_s},
                  {u"builds"_s, yesOrNo(!recipe.wheelOnly)},
                  {u"compiles"_s, yesOrNo(recipe.needsCompiler)},
                  {u"kernels"_s, yesOrNo(recipe.needsCuda)},
                  {u"cmake"_s, yesOrNo(situation.usesCMake())}});
    if (situation.knows(u"gpus"_s))
        facts.insert(u"gpuPresent"_s, yesOrNo(!situation.machine.gpus.isEmpty()));
    if (recipe.findings)
        facts.insert(recipe.findings->switches);
    if (!python.executable.isEmpty())
        facts.insert(u"plainPaths"_s, yesOrNo(isPlainPath(python.executable) && isPlainPath(python.torch.folder)));
    if (python.headers)
        facts.insert(u"pythonHeaders"_s, yesOrNo(*python.headers && python.importLibrary.value_or(true)));
    if (situation.machine.codePage > 0)
        facts.insert(u"codePage"_s, QString::number(situation.machine.codePage));
    facts.removeIf([](Facts::iterator fact) { return fact.value().isEmpty(); });
    addTrapFacts(situation, HeaderTrap::Owner::Torch, trapsOf(python.torch), facts);
    return facts;
}

} // namespace

Option Verdict::option(const QString &value, const QString &label, const Sentence &reason) const
{
    Option option{.value = value, .label = label, .reasonSource = notes.value(0, reason)};
    if (!blockers.isEmpty()) {
        option.fit = Fit::DoesNotFit;
        option.reasonSource = blockers.first().detail;
    } else if (!doubts.isEmpty()) {
        option.fit = Fit::Untested;
        option.reasonSource = doubts.first();
    }
    option.reason = option.reasonSource.text();
    return option;
}

void addBlocker(Plan &plan, const Obstacle &obstacle)
{
    const auto isSame = [&](const Blocker &other) {
        return other.id == obstacle.id && other.detailSource == obstacle.detail;
    };
    if (std::ranges::any_of(plan.blockers, isSame))
        return;
    plan.blockers.append({.id = obstacle.id,
                          .detail = obstacle.detail.text(),
                          .remedy = obstacle.remedy.text(),
                          .fix = obstacle.fix,
                          .values = obstacle.values,
                          .stopsWheels = obstacle.stopsWheels,
                          .detailSource = obstacle.detail,
                          .remedySource = obstacle.remedy});
}

void addNote(Plan &plan, const Sentence &note)
{
    if (note.isEmpty() || plan.noteSources.contains(note))
        return;
    plan.notes << note.text();
    plan.noteSources << note;
}

void record(const Verdict &verdict, Plan &plan)
{
    for (const Obstacle &obstacle : verdict.blockers)
        addBlocker(plan, obstacle);
    for (const Sentence &note : verdict.doubts + verdict.notes)
        addNote(plan, note);
}

void addTrapFacts(const Situation &situation, HeaderTrap::Owner owner, const QMap<QString, bool> &seen, Facts &facts)
{
    const bool included = owner != HeaderTrap::Owner::Torch || situation.recipe.needsTorch;
    for (const HeaderTrap &trap : situation.knowledge.headerTraps()) {
        if (trap.owner != owner)
            continue;
        const bool expected = !trap.expected.isEmpty() && meetsConditions(facts, trap.expected) == Truth::Yes;
        facts.insert(trap.id, yesOrNo(included && seen.value(trap.id, expected)));
    }
}

Situation readSituation(const Knowledge &knowledge, const Machine &machine, const Recipe &recipe,
                        const Choices &choices)
{
    Situation situation{
        .knowledge = knowledge, .tables = knowledge.tables(), .machine = machine, .recipe = recipe, .choices = choices};
    situation.windows = machine.os.isEmpty() ? machine.compilers.isEmpty() : machine.os == u"windows";
    situation.python = machine.pythons.value(0);
    const Python &python = situation.python;
    const QString version = python.packages.value(u"torch"_s);
    situation.torch = {.version = version,
                       .cuda = cudaOfTorch(python, version, situation.windows),
                       .kernels = python.torch.architectures};
    if (recipe.needsTorch) {
        situation.torchCuda = situation.torch.cuda.value_or(QString());
        situation.standard =
            python.torch.cxxStandard > 0 ? python.torch.cxxStandard : situation.tables.torchRelease(version).standard;
    }
    situation.facts = startingFacts(situation);
    return situation;
}

QList<BuildRule> rulesThatHold(const Situation &situation, const Facts &facts)
{
    QList<BuildRule> rules;
    for (const HeaderTrap &trap : situation.knowledge.headerTraps())
        rules << trap.precaution;
    rules << situation.tables.rules << rulesOfFindings(situation) << situation.recipe.rules;
    rules.removeIf([&](const BuildRule &rule) {
        Conditions when = rule.when;
        const QString gpuCondition = when.take(u"gpu"_s);
        const auto fits = [&](const QString &gpu) { return meetsCondition(gpu, gpuCondition); };
        return meetsConditions(facts, when) != Truth::Yes
               || (!gpuCondition.isEmpty() && std::ranges::none_of(situation.gpus, fits));
    });
    return rules;
}

QString projectMinCuda(const Situation &situation)
{
    QString highest;
    for (const BuildRule &rule : rulesThatHold(situation, situation.facts)) {
        if (parseVersion(rule.minCuda) > parseVersion(highest))
            highest = rule.minCuda;
    }
    return highest;
}

} // namespace tw
