#include "core/build/compile_hooks.h"

#include "core/base/json.h"
#include "core/platform/files.h"
#include "core/platform/python_script.h"

namespace tw {
namespace {

QString hooksFolder(const QString &workFolder)
{
    return workFolder + u"/hooks"_s;
}

Json hookSettings(const Plan &plan)
{
    const CudaToolkit cuda = plan.narrowsArchitectures ? plan.cuda.value_or(CudaToolkit()) : CudaToolkit();
    return {{"nvcc", nativePath(cuda.nvcc)},
            {"architectures", plan.architectures},
            {"known", cuda.architectures},
            {"jobs", plan.jobs},
            {"spareJobs", plan.spareJobs}};
}

} // namespace

Result<Command> withCompileHooks(Command command, const Plan &plan, const QString &workFolder)
{
    const QString folder = hooksFolder(workFolder);
    for (const Status &prepared : {removePath(folder), unpackPythonPackage(u"torchwright_build"_s, folder),
                                   writeFileAtomically(folder + u"/settings.json"_s, jsonBytes(hookSettings(plan)))}) {
        if (!prepared)
            return prepared.error();
    }
    command.arguments.insert(pythonArguments(plan.python).size(),
                             nativePath(folder + u"/torchwright_build/hooked_python.py"_s));
    return command;
}

QList<Sentence> narrowedLists(const QString &workFolder)
{
    QList<Sentence> sentences;
    for (const QString &file : filesIn(hooksFolder(workFolder), u"*.narrowed"_s)) {
        // The project's list, and on the second line what took its place.
        const QStringList lists = QString::fromUtf8(readFile(file).valueOr({})).split(u'\n');
        if (lists.size() == 2) {
            sentences << Tr::sentence("Where the project asks nvcc for %1, it was given %2.")
                             .arg(lists.first())
                             .arg(lists.last());
        }
    }
    return sentences;
}

} // namespace tw
