#include "core/plan/variables.h"

#include "core/base/text.h"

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

Facts withEarlierOptions(const Facts &earlier, Facts later)
{
    const QString name = u"CMAKE_ARGS"_s;
    if (earlier.contains(name) && later.contains(name))
        later[name].prepend(earlier.value(name) + u' ');
    return later;
}

} // namespace tw
