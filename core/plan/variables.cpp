#include "core/plan/variables.h"

#include "core/plan/architecture.h"
#include "core/source/shell_words.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {

Choices withVariablesAsChoices(Choices choices)
{
    // torch also takes names such as "Ampere". Those stay a variable.
    const QString listName = u"TORCH_CUDA_ARCH_LIST"_s;
    if (const Result<QStringList> list = parseArchitectures(choices.variables.value(listName))) {
        choices.variables.remove(listName);
        if (choices.architectures.isEmpty())
            choices.architectures = *list;
    }
    const int jobs = choices.variables.take(u"MAX_JOBS"_s).toInt();
    if (choices.jobs == 0)
        choices.jobs = qBound(0, jobs, mostJobs);
    for (const QString &name : {u"CUDA_HOME"_s, u"CUDA_PATH"_s}) {
        if (const QString folder = choices.variables.take(name); choices.cuda.isEmpty())
            choices.cuda = folder;
    }
    return choices;
}

bool servesNoGpu(const QString &architectureList, const Machine &machine)
{
    const Result<QStringList> list = parseArchitectures(architectureList);
    const auto isServed = [&](const Gpu &gpu) {
        return gpu.computeCapability.isEmpty() || runsOn(*list, gpu.computeCapability);
    };
    return list && !list->isEmpty() && !machine.gpus.isEmpty() && std::ranges::none_of(machine.gpus, isServed);
}

Choices withNamedArchitectures(Choices choices, const Recipe &recipe, const Machine &machine)
{
    const QString listName = u"TORCH_CUDA_ARCH_LIST"_s;
    const bool userHasChosen = !choices.architectures.isEmpty() || choices.variables.contains(listName);
    if (!userHasChosen && !recipe.namedArchitectures.isEmpty() && !servesNoGpu(recipe.namedArchitectures, machine))
        choices.variables.insert(listName, recipe.namedArchitectures);
    return choices;
}

Facts withEarlierOptions(const Facts &earlier, Facts later)
{
    const QString name = u"CMAKE_ARGS"_s;
    if (earlier.contains(name) && later.contains(name))
        later[name].prepend(earlier.value(name) + u' ');
    return later;
}

Status checkVariableNames(const Facts &variables)
{
    static const QRegularExpression plainName(uR"(\A[A-Za-z_]\w*\z)"_s);
    for (const QString &name : variables.keys()) {
        if (!name.contains(plainName)) {
            return badInput(Tr::sentence("\"%1\" cannot be the name of a variable.").arg(name.simplified().left(40)),
                            Tr::sentence("Write each as in %1.").arg(u"FORCE_CUDA=1"_s));
        }
    }
    return Done{};
}

Result<Facts> parseVariables(const QString &lines)
{
    // FORCE_CUDA=1    export ARGS='-DA -DB'    $env:ARGS = "-DA -DB"    set "ARGS=-DA -DB"
    static const QRegularExpression assignment(
        uR"re((?i)\A(?:set +|export +|\$env:)?(?|"(\w+)=(.*)"|(\w+) *= *(?|"([^"]*)"|'([^']*)'|(.*)))\z)re"_s);
    Facts variables;
    for (const QString &line : withoutDecoration(lines).split(u'\n')) {
        const QRegularExpressionMatch match = assignment.match(line.trimmed());
        if (match.hasMatch()) {
            variables.insert(match.captured(1), match.captured(2));
        } else if (!line.trimmed().isEmpty()) {
            return badInput(Tr::sentence("\"%1\" does not set a variable.").arg(line.trimmed().left(40)),
                            Tr::sentence("Write each as in %1.").arg(u"FORCE_CUDA=1"_s));
        }
    }
    if (const Status named = checkVariableNames(variables); !named)
        return named.error();
    return variables;
}

} // namespace tw
