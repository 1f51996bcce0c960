#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/source/hosted_repository.h"
#include "core/source/submodules.h"
#include "tests/support/forge.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

/// Addresses and .gitmodules are only read here. Nothing is fetched.
class HostedTest : public QObject
{
    Q_OBJECT

    static QString listed(const Scratch &source, const QStringList &wanted = {u"."_s})
    {
        const Result<QList<Submodule>> submodules = readSubmodules(source.path(), u"https://github.com/a/b"_s, wanted);
        QStringList lines;
        for (const Submodule &submodule : submodules.valueOrQuietly({}))
            lines << submodule.path + u' ' + submodule.address;
        return submodules ? lines.join(u", "_s) : submodules.error().message;
    }

private slots:
    void archiveOf_data()
    {
        textColumns({"address", "archive"});
        const char *gitHub = "https://github.com/a/b.c/archive/fix/1.zip";
        row("GitHub", "https://github.com/a/b.c", gitHub);
        row("with an ending", "http://www.GitHub.com/a/b.c.git/", gitHub);
        row("with a password", "https://me:secret@github.com/a/b.c", gitHub);
        row("scp's form", "git@github.com:a/b.c.git", gitHub);
        row("ssh", "ssh://git@github.com:22/a/b.c.git", gitHub);
        row("git's protocol", "git://github.com/a/b.c", gitHub);
        row("GitLab", "https://gitlab.inria.fr/a/b/c.git", "https://gitlab.inria.fr/a/b/c/-/archive/fix/1/c.zip");
        row("another service", "https://example.org/a/b", "");
        row("a look-alike", "https://github.com.example.org/a/b", "");
        row("no repository", "https://github.com/a/..", "");
        row("a folder", "file:///gitlab/a/b", "");
    }

    void archiveOf()
    {
        QFETCH(QString, address);
        const std::optional<HostedRepository> repository = hostedRepository(address);
        QTEST(repository ? repository->archiveUrl(u"fix/1"_s).toString() : QString(), "archive");
    }

    void submodules_data()
    {
        textColumns({"file", "listed"});
        row("a sibling", "[submodule \"x\"]\npath=x/\nurl=../c.git", "x https://github.com/a/c.git");
        row("another owner's", "[submodule \"x\"]\nurl = ../../d/c\npath = x", "x https://github.com/d/c");
        row("quotes and comments", "[submodule \"x\"]\n#path = y\n Path = \"x y\"\n url = git@h:a/c ; old",
            "x y git@h:a/c");
        row("one that git leaves alone", "[submodule \"x\"]\npath = x\nurl = ../c\nupdate = none", "");
        row("half an entry", "[submodule \"x\"]\npath = x\n[submodule \"y\"]\nurl = ../c", "");
    }

    void submodules()
    {
        QFETCH(QString, file);
        const Scratch source;
        source.write(u".gitmodules"_s, file.toUtf8());
        QTEST(listed(source), "listed");
    }

    void onlyTheWantedOnesAreListed()
    {
        const Scratch source;
        source.write(u".gitmodules"_s, submoduleEntry(u"lib/x"_s, u"1"_s) + submoduleEntry(u"lib2"_s, u"2"_s)
                                           + submoduleEntry(u"y"_s, u"3"_s));
        QCOMPARE(listed(source, {u"lib"_s, u"y"_s, u"gone"_s}), u"lib/x 1, y 3");
    }

    void noPathLeadsOutside_data()
    {
        textColumns({"path"});
        for (const char *path : {"../x", "a/../../x", "/x", "C:/x", "a\\..\\..\\x", ".. /x", ".", ".git/hooks"})
            row(path, path);
        if (!onWindows)
            row("a link", "link/x");
    }

    void noPathLeadsOutside()
    {
        QFETCH(QString, path);
        const Scratch source;
        const Scratch elsewhere;
        QVERIFY(onWindows || QFile::link(elsewhere.path(), source.path(u"link"_s)));
        source.write(u".gitmodules"_s, submoduleEntry(path, u"../c"_s));
        TW_VERIFY_CONTAINS(listed(source), u"leads outside");
    }
};

TW_TEST(HostedTest)
#include "tst_hosted.moc"
