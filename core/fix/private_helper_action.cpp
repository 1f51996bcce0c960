#include "core/base/json.h"
#include "core/fix/private_tool.h"
#include "core/store/tools_folder.h"

#include <QFileInfo>

namespace tw {

Result<PreparedFix> preparePrivateHelper(const FixRequest &request)
{
    const QString name = request.action.requiredString("package");
    const JsonReader helper = toolTables(request.knowledge()).object("helpers").object(qPrintable(name));
    const QString version = helper.string("version");
    if (version.isEmpty())
        return badInput(Tr::sentence("\"%1\" is not the name of a package.").arg(name));
    const QString folder = toolsFolder() + u'/' + name;
    if (QFileInfo::exists(folder))
        return alreadyApplied(Tr::tr("%1 is already installed.").arg(name));
    const auto list = [=](const Task &task) -> Result<QList<ToolArchive>> {
        const Result<Download> wheel = indexWheel(name, version, request.context.machine, task);
        if (!wheel)
            return wheel.error();
        return QList{ToolArchive{.download = *wheel, .parts = archivePartsOf(helper), .size = toolSizeOf(helper)}};
    };
    return prepareTool(request, {.label = name + u' ' + version,
                                 .folder = folder,
                                 .origin = indexHost(),
                                 .size = toolSizeOf(helper),
                                 .listArchives = list});
}

} // namespace tw
