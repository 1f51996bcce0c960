#include "core/packages/packages.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/journal/transaction.h"
#include "core/packages/pip.h"
#include "core/platform/files.h"

#include <QDir>

namespace tw {
namespace {

Error wouldReplaceTorch()
{
    return badInput(Tr::sentence("This would replace torch, so nothing was changed."),
                    Tr::sentence("Replacing torch is a fix of its own."));
}

/// pip writes only into `folder`, so that a pip that fails or is killed never touches the environment.
Result<QList<Replacement>> stageWheels(const WheelInstall &install, const QString &folder, Change &change,
                                       const Task &task)
{
    const Json job{{"job", "stage"}, {"folder", folder}, {"wheels", install.wheels}};
    const Result<Json> answer = runPipJob(install.python, job, Tr::tr("Unpacking packages"), task);
    if (!answer)
        return answer.error();
    const JsonReader reader(*answer, u"wheels.py"_s);
    if (reader.boolean("touchesTorch") && !install.mayReplaceTorch)
        return wouldReplaceTorch();
    change.replaced = reader.stringMap("replaced");
    // Only torch itself knows its "+cu128" for certain.
    const QString torch = install.python.packages.value(u"torch"_s);
    if (change.replaced.contains(u"torch"_s) && torch.startsWith(change.replaced.value(u"torch"_s) + u'+'))
        change.replaced.insert(u"torch"_s, torch);
    for (const QString &path : reader.strings("paths"))
        change.paths << QDir::fromNativeSeparators(path);
    QList<Replacement> replacements;
    for (const JsonReader &file : reader.objects("files")) {
        replacements << Replacement{.target = QDir::fromNativeSeparators(file.requiredString("target")),
                                    .staged = QDir::fromNativeSeparators(file.string("staged"))};
    }
    return reader.finish(replacements);
}

Change changeFor(const WheelInstall &install, const QStringList &names)
{
    Change change{.fix = install.fix,
                  .title = install.title,
                  .python = install.python.executable,
                  .group = install.group,
                  .titleSource = install.titleSource,
                  .provisional = install.provisional};
    if (change.title.isEmpty() && change.titleSource.isEmpty())
        change.titleSource = Tr::sentence("Install %1").arg(names.join(u", "_s));
    if (change.title.isEmpty())
        change.title = change.titleSource.text();
    return change;
}

} // namespace

Result<QString> installWheels(const WheelInstall &install, const Task &task)
{
    WheelInstall checked = install;
    QStringList names;
    for (QString &wheel : checked.wheels) {
        // An absolute path can be taken for neither an option nor a package's name.
        wheel = QFileInfo(wheel).absoluteFilePath();
        if (!wheel.endsWith(u".whl"_s) || !QFileInfo(wheel).isFile())
            return badInput(Tr::sentence("%1 is not a wheel.").arg(nativePath(wheel)),
                            Tr::sentence("Check the path and try again."));
        if (wheelPackage(wheel) == u"torch"_s && !install.mayReplaceTorch)
            return wouldReplaceTorch();
        names << wheelPackage(wheel) + u' ' + wheelVersion(wheel);
    }
    if (names.isEmpty())
        return badInput(Tr::sentence("There is nothing to install."));
    const Python &python = install.python;
    const Change change = changeFor(install, names);
    const QString beside =
        python.sitePackages.isEmpty() ? QFileInfo(python.executable).absolutePath() : python.sitePackages;
    const Result<qsizetype> room = roomToUnpack(python, checked.wheels, {}, task);
    if (!room)
        return room.error();
    const auto stage = [&](const QString &folder, Change &entry) { return stageWheels(checked, folder, entry, task); };
    return makeChange(change, beside, stage, task, *room);
}

} // namespace tw
