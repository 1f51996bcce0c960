#include "core/platform/pip_config.h"

#include "core/base/text.h"
#include "core/platform/system.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace tw {
namespace {

QString variableOr(const char *name, const QString &usual)
{
    return qEnvironmentVariableIsEmpty(name) ? usual : qEnvironmentVariable(name);
}

QStringList pipFoldersOfEveryone()
{
    if (onWindows)
        return {variableOr("ProgramData", u"C:/ProgramData"_s) + u"/pip"_s};
    QStringList folders;
    for (const QString &folder : variableOr("XDG_CONFIG_DIRS", u"/etc/xdg"_s).split(u':', Qt::SkipEmptyParts))
        folders << folder + u"/pip"_s;
    return folders << u"/etc"_s;
}

QStringList pipFoldersOfUser()
{
    const QString home = QDir::homePath();
    if (onWindows)
        return {home + u"/pip"_s, variableOr("APPDATA", home + u"/AppData/Roaming"_s) + u"/pip"_s};
    return {home + u"/.pip"_s, variableOr("XDG_CONFIG_HOME", home + u"/.config"_s) + u"/pip"_s};
}

/// A later file wins.
QStringList pipConfigFiles(const QString &prefix)
{
    const QString named = qEnvironmentVariable("PIP_CONFIG_FILE");
    if (named == (onWindows ? u"nul"_s : u"/dev/null"_s))
        return {};
    QStringList folders = pipFoldersOfEveryone();
    if (!QFileInfo::exists(named))
        folders << pipFoldersOfUser();
    if (!prefix.isEmpty())
        folders << prefix;
    QStringList files;
    for (const QString &folder : std::as_const(folders))
        files << folder + (onWindows ? u"/pip.ini"_s : u"/pip.conf"_s);
    files << named;
    files.removeIf([](const QString &file) { return !QFileInfo(file).isFile(); });
    return files;
}

} // namespace

QString pipConfigValue(const QString &option, const QString &prefix)
{
    const QStringList files = pipConfigFiles(prefix);
    QString value;
    // The command's own section wins, in whichever file it stands.
    for (const QString &section : {u"global/"_s, u"install/"_s}) {
        for (const QString &file : files) {
            const QSettings settings(file, QSettings::IniFormat);
            // QSettings takes a value with a comma for a list.
            const QString found =
                settings.value(section + option, settings.value(section + QString(option).replace(u'-', u'_')))
                    .toStringList()
                    .join(u',');
            if (!found.isEmpty())
                value = found;
        }
    }
    return value;
}

} // namespace tw
