#include "core/store/data_folder.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <algorithm>

namespace tw {
namespace {

constexpr StoredFormat locationFormat{.name = "torchwright-location", .version = 1};

QString locationPath()
{
    return defaultDataFolder() + u"/location.json"_s;
}

/// Empty for the default place.
Result<QString> chosenDataFolder()
{
    if (!QFileInfo::exists(locationPath()))
        return QString();
    const Result<Json> json = loadStored(locationPath(), locationFormat);
    if (!json)
        return json.error();
    const JsonReader reader(*json, nativePath(locationPath()));
    return reader.finish(pathFromUser(reader.string("folder")));
}

QStringList settingsFileNames()
{
    return {u"settings.json"_s, u"mirrors.json"_s, u"proxy.json"_s};
}

bool holdsOtherThings(const QDir &folder)
{
    const QStringList signs{u"torchwright.log"_s, u"proxy.json"_s, u"journal"_s};
    return folder.exists() && !folder.isEmpty() && folder.dirName() != u"Torchwright"
           && std::ranges::none_of(signs, [&](const QString &name) { return folder.exists(name); });
}

Status copySettingsInto(const QString &folder)
{
    for (const QString &name : settingsFileNames()) {
        QFile file(dataPath(name));
        const QString target = folder + u'/' + name;
        if (file.exists() && !QFile::exists(target) && !file.copy(target))
            return writeError(target, file.errorString());
    }
    return Done{};
}

} // namespace

QString defaultDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/Torchwright"_s;
}

QString forcedDataFolder()
{
    return pathFromUser(qEnvironmentVariable("TORCHWRIGHT_HOME"));
}

QString nextDataFolder()
{
    QString folder = forcedDataFolder();
    if (folder.isEmpty())
        folder = chosenDataFolder().valueOrQuietly({});
    return folder.isEmpty() ? defaultDataFolder() : folder;
}

Status checkDataFolder()
{
    const Result<QString> chosen = forcedDataFolder().isEmpty() ? chosenDataFolder() : QString();
    if (!chosen)
        return chosen.error();
    if (chosen->isEmpty() || QFileInfo(*chosen).isDir())
        return Done{};
    return failure(Tr::sentence("%1 does not exist.").arg(nativePath(*chosen)),
                   Tr::sentence("Connect its drive, or choose another data folder in Settings."));
}

Result<QString> dataFolderFor(const QString &picked)
{
    if (!forcedDataFolder().isEmpty()) {
        return badInput(Tr::sentence("The variable %1 sets the data folder.").arg(u"TORCHWRIGHT_HOME"_s),
                        Tr::sentence("Change or remove that variable."));
    }
    const QString folder = pathFromUser(picked);
    if (folder.isEmpty() || folder == defaultDataFolder())
        return defaultDataFolder();
    if (QFileInfo(folder).isFile() || folder.startsWith(dataPath() + u'/', Qt::CaseInsensitive)) {
        return badInput(Tr::sentence("%1 is a file, or lies inside the present data folder.").arg(nativePath(folder)),
                        Tr::sentence("Choose another folder."));
    }
    return folder != dataPath() && holdsOtherThings(QDir(folder)) ? QDir(folder).filePath(u"Torchwright"_s) : folder;
}

QString dataFolderConsequence(const QString &folder)
{
    return Tr::tr("From its next start, Torchwright uses %1 and copies only your settings there. Nothing is moved or "
                  "deleted: your builds, downloaded tools, own recipes and the list of changes stay in %2. To use "
                  "them or to undo those changes, choose that folder again.")
        .arg(nativePath(folder), nativePath(dataPath()));
}

Status chooseDataFolder(const QString &folder)
{
    if (Status made = makeFolder(folder); !made)
        return made;
    if (QTemporaryFile trial(folder + u"/trial-XXXXXX"_s); !trial.open())
        return writeError(folder, trial.errorString());
    if (Status copied = copySettingsInto(folder); !copied)
        return copied;
    return saveStored(locationPath(), locationFormat, {{"folder", folder == defaultDataFolder() ? QString() : folder}});
}

} // namespace tw
