#include "core/store/tools_folder.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/store/store.h"

#include <QRegularExpression>

namespace tw {

QString toolsFolder()
{
    // nvcc hands its own path to cmd in the ANSI code page, and the deepest header adds about 150 characters.
    // C:/Users/Ann Lee/AppData/Local/Torchwright/toolkits
    static const QRegularExpression shortAndPlain(uR"(\A[A-Za-z]:[A-Za-z0-9_ ./-]{1,88}\z)"_s);
    QString own = dataPath(u"toolkits"_s);
    if (!onWindows || own.contains(shortAndPlain))
        return own;
    return pathFromUser(qEnvironmentVariable("ProgramData", u"C:/ProgramData"_s)) + u"/Torchwright-"_s
           + sha256(own.toLower().toUtf8()).left(8);
}

QStringList toolsFolders()
{
    QStringList folders{toolsFolder(), dataPath(u"toolkits"_s)};
    folders.removeDuplicates();
    return folders;
}

} // namespace tw
