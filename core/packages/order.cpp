#include "core/packages/order.h"

#include "core/base/json.h"
#include "core/packages/companions.h"
#include "core/packages/pip.h"

namespace tw {

Result<FetchedWheels> fetchWheels(const Python &python, const PackageOrder &order, const QString &folder,
                                  const Task &task)
{
    const QStringList requirements = withPublishedCompanions(order, task);
    const SharedPython shared = order.shared.value_or(SharedPython());
    const Json job{{"job", order.shared ? "fetch_whole" : "fetch"},
                   {"folder", folder},
                   {"index", order.index},
                   {"requirements", requirements},
                   {"installed", python.packages},
                   {"upgrade", order.replacesTorch},
                   {"compilesNothing", order.compilesNothing},
                   {"guards", shared.guards},
                   {"provided", shared.provided},
                   {"refused", shared.refused}};
    const Result<Json> answer = runPipJob(python, job, Tr::tr("Downloading %1").arg(requirements.join(u", "_s)), task);
    if (!answer)
        return answer.error();
    const JsonReader reader(*answer, u"wheels.py"_s);
    return reader.finish(FetchedWheels{.wheels = reader.strings("wheels"),
                                       .unmet = reader.strings("unmet"),
                                       .uncompiled = reader.strings("uncompiled"),
                                       .absent = reader.strings("absent"),
                                       .blocked = reader.stringMap("blocked")});
}

} // namespace tw
