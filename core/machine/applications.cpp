#include "core/base/json.h"
#include "core/base/text.h"
#include "core/machine/probes.h"
#include "core/platform/files.h"

namespace tw {
namespace {

struct ApplicationLayout
{
    QString name;
    QString marker;
    QStringList environments;
    QStringList folders;
    QString settingsFile;
    QString settingsKey;
};

const QList<ApplicationLayout> &applicationLayouts()
{
    static const QList<ApplicationLayout> layouts = [] {
        const Json data = detectionData(u"applications"_s);
        QList<ApplicationLayout> list;
        for (const JsonReader &entry : JsonReader(data, {}).objects("applications")) {
            const JsonReader settings = entry.object("settings");
            list << ApplicationLayout{entry.string("name"),     entry.string("marker"),  entry.strings("environments"),
                                      entry.strings("folders"), settings.string("file"), settings.string("key")};
        }
        return list;
    }();
    return layouts;
}

QStringList environmentsOf(const ApplicationLayout &layout, const QString &folder)
{
    QStringList environments;
    for (const QString &pattern : layout.environments)
        environments << matchesUnder(folder, pattern);
    return environments;
}

QStringList configuredFolders(const Prober &prober, const ApplicationLayout &layout)
{
    QStringList folders;
    if (layout.settingsFile.isEmpty())
        return folders;
    for (const QString &file : prober.expand(layout.settingsFile)) {
        if (const Result<Json> settings = readJsonFile(file))
            folders << prober.cleanPath(JsonReader(*settings, file).string(layout.settingsKey.toUtf8().constData()));
        else
            prober.addProblem(settings.error().message);
    }
    return folders;
}

} // namespace

QStringList installedApplicationEnvironments(const Prober &prober)
{
    QStringList environments;
    for (const ApplicationLayout &layout : applicationLayouts()) {
        QStringList folders = configuredFolders(prober, layout);
        for (const QString &pattern : layout.folders)
            folders << prober.expand(pattern);
        for (const QString &folder : std::as_const(folders))
            environments << environmentsOf(layout, folder);
    }
    return environments;
}

QStringList applicationEnvironmentsIn(const QString &folder)
{
    QStringList environments;
    for (const ApplicationLayout &layout : applicationLayouts()) {
        environments << environmentsOf(layout, folder);
        // ComfyUI portable keeps its Python beside the folder that users know as "ComfyUI", and so does Forge.
        if (QFileInfo(folder).fileName().compare(layout.marker, Qt::CaseInsensitive) == 0)
            environments << environmentsOf(layout, folderAbove(folder));
    }
    return environments;
}

QString applicationOf(const QString &prefix)
{
    for (const ApplicationLayout &layout : applicationLayouts()) {
        for (const QString &pattern : layout.environments) {
            const QString folder = folderAbove(prefix, int(pattern.count(u'/')) + 1);
            if (QDir(folder).exists(layout.marker)
                && matchesUnder(folder, pattern).contains(prefix, Qt::CaseInsensitive))
                return layout.name;
        }
    }
    return {};
}

} // namespace tw
