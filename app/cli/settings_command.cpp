#include "app/cli/commands.h"

#include "core/base/json.h"
#include "core/platform/files.h"
#include "core/project/connection_check.h"
#include "core/project/preferences.h"
#include "core/store/data_folder.h"

#include <algorithm>

namespace tw::cli {
namespace {

QStringList describePreferences(const Preferences &preferences)
{
    QStringList lines{preference::proxy + u'=' + preferences.proxy};
    for (const MirrorPreference &mirror : preferences.mirrors)
        lines << mirror.name + u'=' + mirror.address;
    return lines << preference::dataFolder + u'=' + nativePath(preferences.nextDataFolder);
}

QString describeConnection(const ConnectionCheck &check)
{
    return u"%1 %2: %3"_s.arg(check.service.leftJustified(14), check.way(),
                              check.problem ? check.problem->text() : Tr::tr("Reached"));
}

} // namespace

ExitCode settingsCommand(const Call &call)
{
    const Knowledge knowledge = Call::knowledge();
    const Result<Facts> values = call.pairs("set");
    if (!values)
        return call.console.fail(values.error());
    if (const Status changed = changePreferences(knowledge, *values); !changed)
        return call.console.fail(changed.error());
    const Preferences preferences = currentPreferences(knowledge);
    call.say(describePreferences(preferences));
    if (preferences.nextDataFolder != preferences.dataFolder)
        Console::tell(dataFolderConsequence(preferences.nextDataFolder));

    Json document = preferencesToJson(preferences);
    QList<ConnectionCheck> checks;
    if (call.has("test")) {
        checks = checkConnections(knowledge, Console::task());
        call.console.say();
        for (const ConnectionCheck &check : std::as_const(checks))
            call.console.say(describeConnection(check));
        document["services"] = jsonArray(checks, connectionCheckToJson);
    }
    call.console.answer(document);
    return std::ranges::any_of(checks, [](const ConnectionCheck &check) { return check.problem.has_value(); })
               ? Failure
               : Success;
}

} // namespace tw::cli
