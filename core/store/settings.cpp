#include "core/store/settings.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QFileInfo>

namespace tw {
namespace {

constexpr StoredFormat settingsFormat{.name = "torchwright-settings", .version = 1};

QString settingsPath()
{
    return dataPath(u"settings.json"_s);
}

} // namespace

Result<Settings> loadSettings()
{
    if (!QFileInfo::exists(settingsPath()))
        return Settings{};
    const Result<Json> json = loadStored(settingsPath(), settingsFormat);
    if (!json)
        return json.error();
    const JsonReader reader(*json, nativePath(settingsPath()));
    return reader.finish(Settings{.language = reader.string("language"),
                                  .theme = reader.string("theme"),
                                  .python = reader.string("python"),
                                  .pythons = reader.strings("pythons"),
                                  .cudaFolders = reader.strings("cudaFolders"),
                                  .msvcFolders = reader.strings("msvcFolders"),
                                  .askPublishers = reader.boolean("askPublishers"),
                                  .window = reader.stringMap("window")});
}

Status saveSettings(const Settings &settings)
{
    return saveStored(settingsPath(), settingsFormat,
                      {{"language", settings.language},
                       {"theme", settings.theme},
                       {"python", settings.python},
                       {"pythons", settings.pythons},
                       {"cudaFolders", settings.cudaFolders},
                       {"msvcFolders", settings.msvcFolders},
                       {"askPublishers", settings.askPublishers},
                       {"window", settings.window}});
}

} // namespace tw
