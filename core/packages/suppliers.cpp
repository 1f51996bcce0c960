#include "core/packages/suppliers.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/platform/download.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QFileInfo>

namespace tw {

JsonReader supplierTables(const Knowledge &knowledge)
{
    return knowledge.lists(u"downloads"_s);
}

Result<QString> supplierAddress(const Knowledge &knowledge, const char *name)
{
    const QString builtIn = supplierTables(knowledge).object("addresses").string(name);
    const QString path = dataPath(u"mirrors.json"_s);
    if (!QFileInfo::exists(path))
        return builtIn;
    const Result<Json> mirrors = loadStored(path, {.name = "mirrors", .version = 1});
    if (!mirrors)
        return mirrors.error();
    const JsonReader reader(*mirrors, nativePath(path));
    const QString address = reader.string(name, builtIn);
    return reader.finish(address.endsWith(u'/') ? address.chopped(1) : address);
}

Result<Json> fetchJson(const QString &address, const Task &task)
{
    const Result<HttpReply> reply = httpGet(QUrl(address), task);
    if (!reply)
        return reply.error();
    if (reply->status != 200)
        return statusError(QUrl(address), reply->status);
    Result<Json> json = parseJson(reply->body, address);
    if (!json)
        return failure(json.error().messageSentence(),
                       Tr::sentence("Check the address, your connection and your proxy, and try again."));
    return json;
}

} // namespace tw
