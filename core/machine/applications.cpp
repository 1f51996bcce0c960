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

QList<ApplicationLayout> applicationLayouts(const Prober &prober)
{
    QList<ApplicationLayout> layouts;
    for (const JsonReader &entry : prober.knowledge().lists(u"detection/applications"_s).objects("applications")) {
        const JsonReader settings = entry.object("settings");
        layouts << ApplicationLayout{.name = entry.string("name"),
                                     .marker = entry.string("marker"),
                                     .environments = entry.strings("environments"),
                                     .folders = entry.strings("folders"),
                                     .settingsFile = settings.string("file"),
                                     .settingsKey = settings.string("key")};
    }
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
            prober.addProblem(settings.error().messageSentence());
    }
    return folders;
}

} // namespace

QStringList installedApplicationEnvironments(const Prober &prober)
{
    QStringList environments;
    for (const ApplicationLayout &layout : applicationLayouts(prober)) {
        QStringList folders = configuredFolders(prober, layout);
        for (const QString &pattern : layout.folders)
            folders << prober.expand(pattern);
        for (const QString &folder : std::as_const(folders))
            environments << environmentsOf(layout, folder);
    }
    return environments;
}

QStringList applicationEnvironmentsIn(const Prober &prober, const QString &folder)
{
    QStringList environments;
    for (const ApplicationLayout &layout : applicationLayouts(prober)) {
        environments << environmentsOf(layout, folder);
        // ComfyUI portable keeps its Python beside the folder that users know as "ComfyUI", and so does Forge.
        if (QFileInfo(folder).fileName().compare(layout.marker, Qt::CaseInsensitive) == 0)
            environments << environmentsOf(layout, folderAbove(folder));
    }
    return environments;
}

QString applicationOf(const Prober &prober, const QString &prefix)
{
    for (const ApplicationLayout &layout : applicationLayouts(prober)) {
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
