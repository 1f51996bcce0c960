#include "tests/support/forge.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace tw::test {

QByteArray Forge::publish(const QString &path, const QString &commit, const Files &files,
                          const QMap<QString, QString> &pins, const QStringList &refs)
{
    const bool gitLab = path.startsWith(u"gitlab/");
    const QString name = path.section(u'/', -1);
    Files entries;
    Json tree = Json::array();
    for (const auto &[file, content] : files.asKeyValueRange())
        entries.insert(name + u"-top/"_s + file, content);
    for (const auto &[folder, pin] : pins.asKeyValueRange()) {
        entries.insert(name + u"-top/"_s + folder + u'/', {});
        tree.push_back({{"path", folder}, {"type", "commit"}, {gitLab ? "id" : "sha", pin}});
    }
    // A zip ends with the length of its comment, and the comment.
    const QByteArray archive = zipBytes(entries).chopped(2) + char(commit.size()) + '\0' + commit.toLatin1();
    for (const QString &ref : refs + QStringList{commit}) {
        server.serve(gitLab ? u"/%1/-/archive/%2/%3.zip"_s.arg(path, ref, name)
                            : u"/%1/archive/%2.zip"_s.arg(path, ref),
                     archive);
    }
    if (gitLab)
        server.serve(u"/gitlab/api/v4/projects/%1/repository/tree"_s.arg(path.section(u'/', 1)), jsonBytes(tree));
    else
        server.serve(u"/api/repos/%1/git/trees/%2?recursive=1"_s.arg(path, commit), jsonBytes({{"tree", tree}}));
    return archive;
}

QString commitOf(char digit)
{
    return QString(40, QLatin1Char(digit));
}

QByteArray submoduleEntry(const QString &path, const QString &address)
{
    return u"[submodule \"%1\"]\r\n\tpath = %1\r\n\turl = %2\r\n"_s.arg(path, address).toUtf8();
}

} // namespace tw::test
