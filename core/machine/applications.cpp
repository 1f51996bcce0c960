#include "core/base/json.h"
#include "core/base/text.h"
#include "core/machine/probes.h"
#include "core/platform/files.h"

#include <algorithm>

namespace tw {
namespace {

struct ApplicationLayout
{
    QString name;
    QString marker;
    QString inner;
    QStringList environments;
    QStringList folders;
    QStringList settingsFiles;
    QString settingsKey;
    QString pythonKey;
};

/// One copy of an application, as its settings tell it.
struct ConfiguredCopy
{
    QString folder;
    QString python; ///< Empty unless the settings name the executable.
};

QList<ApplicationLayout> applicationLayouts(const Prober &prober)
{
    QList<ApplicationLayout> layouts;
    for (const JsonReader &entry : prober.knowledge().lists(u"detection/applications"_s).objects("applications")) {
        const JsonReader settings = entry.object("settings");
        const QStringList files =
            settings.has("file") ? QStringList{settings.string("file")} : settings.strings("files");
        layouts << ApplicationLayout{.name = entry.string("name"),
                                     .marker = entry.string("marker"),
                                     .inner = entry.string("inner"),
                                     .environments = entry.strings("environments"),
                                     .folders = entry.strings("folders"),
                                     .settingsFiles = files,
                                     .settingsKey = settings.string("key"),
                                     .pythonKey = settings.string("pythonKey")};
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

QList<ConfiguredCopy> configuredCopies(const Prober &prober, const ApplicationLayout &layout)
{
    QStringList files;
    for (const QString &pattern : layout.settingsFiles)
        files << prober.expand(pattern);
    QList<ConfiguredCopy> copies;
    for (const QString &file : std::as_const(files)) {
        const Result<Json> settings = readJsonFile(file);
        if (!settings) {
            prober.addProblem(settings.error().messageSentence());
            continue;
        }
        for (const Json &record : settings->is_array() ? *settings : Json::array({*settings})) {
            const auto pathAt = [&](const QString &key) {
                return prober.cleanPath(JsonReader(record, file).string(key.toUtf8().constData()));
            };
            copies << ConfiguredCopy{.folder = pathAt(layout.settingsKey), .python = pathAt(layout.pythonKey)};
        }
    }
    return copies;
}

QStringList environmentsOf(const ApplicationLayout &layout, const ConfiguredCopy &copy)
{
    return copy.python.isEmpty() ? environmentsOf(layout, copy.folder) : QStringList{folderAbove(copy.python)};
}

/// For an application whose environments have everyday names: none unless `folder` is known to be its own.
QStringList environmentsIfOwn(const Prober &prober, const ApplicationLayout &layout, const QString &folder)
{
    for (const ConfiguredCopy &copy : configuredCopies(prober, layout)) {
        if (prober.identity(copy.folder) == prober.identity(folder))
            return environmentsOf(layout, copy);
    }
    const bool hasUsualName = std::ranges::any_of(layout.folders, [&](const QString &pattern) {
        return QDir::match(pattern.section(u'/', -1), QFileInfo(folder).fileName());
    });
    return hasUsualName || QDir(folder).exists(layout.marker) ? environmentsOf(layout, folder) : QStringList();
}

} // namespace

QStringList installedApplicationEnvironments(const Prober &prober)
{
    QStringList environments;
    for (const ApplicationLayout &layout : applicationLayouts(prober)) {
        for (const ConfiguredCopy &copy : configuredCopies(prober, layout))
            environments << environmentsOf(layout, copy);
        for (const QString &pattern : layout.folders) {
            for (const QString &folder : prober.expand(pattern))
                environments << environmentsOf(layout, folder);
        }
    }
    return environments;
}

QStringList applicationEnvironmentsIn(const Prober &prober, const QString &folder)
{
    QStringList environments;
    for (const ApplicationLayout &layout : applicationLayouts(prober)) {
        // ComfyUI portable keeps its Python beside the folder that users know as "ComfyUI", and so does Forge.
        const QString inner = layout.inner.isEmpty() ? layout.marker : layout.inner;
        QStringList tops{folder};
        if (QFileInfo(folder).fileName().compare(inner, Qt::CaseInsensitive) == 0)
            tops << folderAbove(folder);
        for (const QString &top : std::as_const(tops))
            environments << (layout.inner.isEmpty() ? environmentsOf(layout, top)
                                                    : environmentsIfOwn(prober, layout, top));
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
