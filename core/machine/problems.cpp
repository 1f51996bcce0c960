#include "core/machine/problems.h"

namespace tw {

Sentence problemSentence(const Machine &machine, const QString &problem)
{
    return machine.problemSources.value(problem, problem);
}

Machine retranslated(Machine machine)
{
    QMap<QString, Sentence> sources;
    const auto renew = [&](QString &problem) {
        if (!machine.problemSources.contains(problem))
            return;
        const Sentence source = machine.problemSources.value(problem);
        problem = source.text();
        sources.insert(problem, source);
    };
    for (QString &problem : machine.problems)
        renew(problem);
    for (VisualStudio &studio : machine.visualStudios)
        renew(studio.problem);
    for (MsvcToolset &toolset : machine.msvc)
        renew(toolset.problem);
    for (CudaToolkit &toolkit : machine.cuda)
        renew(toolkit.problem);
    for (Python &python : machine.pythons) {
        renew(python.problem);
        renew(python.torch.problem);
    }
    machine.problemSources = sources;
    return machine;
}

} // namespace tw
