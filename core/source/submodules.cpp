#include "core/source/submodules.h"

#include "core/base/text.h"
#include "core/knowledge/fields.h"
#include "core/platform/file_entry.h"
#include "core/platform/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace tw {
namespace {

QString gitSettingIn(const QString &section, const QString &key)
{
    //     path = third_party/glm
    //     url = "../glm.git" ; a comment
    const QRegularExpression line(uR"re((?im)^[ \t]*%1[ \t]*=[ \t]*(?|"([^"\n]*)"|([^#;\n]*)))re"_s.arg(key));
    return line.match(section).captured(1).trimmed();
}

bool isPlaceForSubmodule(const QString &folder, const QString &path)
{
    // .git/hooks    a\b    a/./b    a/.../b
    static const QRegularExpression special(uR"((?i)\\|(\A|/)(\.git|git~\d)?[. ]*(/|\z))"_s);
    if (leadsOutOfFolder(path) || path.contains(special))
        return false;
    QString reached = folder;
    for (const QString &name : path.split(u'/')) {
        reached += u'/' + name;
        if (entryAt(exactPath(reached)).isLink)
            return false;
    }
    return true;
}

} // namespace

Result<QList<Submodule>> readSubmodules(const QString &folder, const QString &address, const QStringList &wanted)
{
    const QString list = u".gitmodules"_s;
    if (!QDir(folder).exists(list))
        return QList<Submodule>();
    const Result<QByteArray> bytes = readFile(folder + u'/' + list);
    if (!bytes)
        return bytes.error();
    // [submodule "third_party/glm"]
    static const QRegularExpression heading(uR"((?m)^[ \t]*\[[^\]\n]*\])"_s);
    QList<Submodule> submodules;
    for (const QString &section : decodeUnicode(*bytes).split(heading)) {
        const QString path = QDir::cleanPath(gitSettingIn(section, u"path"_s));
        const QString url = gitSettingIn(section, u"url"_s);
        const auto holdsIt = [&](const QString &one) { return one == u"." || (path + u'/').startsWith(one + u'/'); };
        const bool isSwitchedOff = gitSettingIn(section, u"update"_s) == u"none";
        if (path.isEmpty() || url.isEmpty() || isSwitchedOff || std::ranges::none_of(wanted, holdsIt))
            continue;
        if (!isPlaceForSubmodule(folder, path)) {
            return badInput(Tr::sentence("%1 is refused: its entry \"%2\" leads outside its folder.").arg(list, path),
                            Tr::sentence("Choose another version."));
        }
        const bool isRelative = url.startsWith(u"./") || url.startsWith(u"../");
        submodules << Submodule{.path = path,
                                .address = isRelative ? QUrl(address + u'/').resolved(QUrl(url)).toString() : url};
    }
    return submodules;
}

} // namespace tw
