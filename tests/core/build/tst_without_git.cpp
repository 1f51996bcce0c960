#include "core/build/source_fetcher.h"
#include "core/platform/files.h"
#include "tests/support/forge.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QStandardPaths>

using namespace tw;
using namespace tw::test;

class WithoutGitTest : public QObject
{
    Q_OBJECT

    /// own/top holds own/lib, which holds GitLab's group/deep, which holds group/leaf.
    struct Project
    {
        Project()
        {
            const QString deep = forge.server.address(u"/gitlab/group/deep.git"_s);
            publishTop(submoduleEntry(u"third/lib"_s, u"../lib.git"_s) + submoduleEntry(u"dropped"_s, u"../gone"_s));
            forge.publish(u"own/lib"_s, commitOf('2'),
                          {{u"lib.h"_s, "lib"}, {u".gitmodules"_s, submoduleEntry(u"deep"_s, deep)}},
                          {{u"deep"_s, commitOf('3')}});
            forge.publish(u"gitlab/group/deep"_s, commitOf('3'),
                          {{u".gitmodules"_s, submoduleEntry(u"a/leaf"_s, u"../leaf"_s)}},
                          {{u"a/leaf"_s, commitOf('4')}});
            forge.publish(u"gitlab/group/leaf"_s, commitOf('4'), {{u"leaf.h"_s, "leaf"}});
        }

        QByteArray publishTop(const QByteArray &submodules)
        {
            return forge.publish(u"own/top"_s, commitOf('1'), {{u"setup.py"_s, "top"}, {u".gitmodules"_s, submodules}},
                                 {{u"third/lib"_s, commitOf('2')}}, {u"HEAD"_s, u"v1"_s});
        }

        /// The revision, or the error's text.
        QString fetch(const QString &git = {}) const
        {
            Plan plan;
            plan.source = source;
            plan.python.executable = plainPython();
            BuildLog log(Knowledge::builtIn(), {}, {});
            const Result<QString> revision = SourceFetcher(plan, git, false, log).fetch(work.path());
            return revision ? *revision : revision.error().text();
        }

        bool isWhole() const
        {
            return QFile::exists(work.path(u"src/third/lib/lib.h"_s))
                   && QFile::exists(work.path(u"src/third/lib/deep/a/leaf/leaf.h"_s));
        }

        FreshHome home;
        Forge forge;
        Scratch work;
        Source source{
            .kind = Source::Kind::Git, .location = forge.server.address(u"/own/top.git"_s), .submodules = {u"."_s}};
    };

    static QString topTree() { return u"/api/repos/own/top/git/trees/%1?recursive=1"_s.arg(commitOf('1')); }

private slots:
    void submodulesComeAtTheirPinnedCommits()
    {
        const Project project;
        QCOMPARE(project.fetch(), commitOf('1'));
        QVERIFY(project.isWhole());
        const QDir::Filters all = QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot;
        QCOMPARE(QDir(project.work.path(u"src/third"_s)).entryList(all), QStringList{u"lib"_s});
        QVERIFY(!QFile::exists(project.work.path(u"src/dropped"_s)));
    }

    void whatARecipeDoesNotNameIsNotAskedFor()
    {
        Project project;
        project.source.ref = u"v1"_s;
        project.source.submodules = {u"other"_s};
        QCOMPARE(project.fetch(), commitOf('1'));
        QCOMPARE(project.forge.server.requests().size(), 1);
    }

    void aNightlyTakesTheCommitOfItsDay()
    {
        Project project;
        project.source.ref = u"nightly"_s;
        project.source.notAfter = u"2026-03-01"_s;
        TW_VERIFY_CONTAINS(project.fetch(), u"no branch, tag or commit nightly");
        project.forge.server.serve(u"/api/repos/own/top/commits?sha=nightly&until=2026-03-01T23:59:59Z&per_page=1"_s,
                                   "[{\"sha\": \"" + commitOf('1').toLatin1() + "\"}]");
        QCOMPARE(project.fetch(), commitOf('1'));
    }

    void aFaultOfTheApiIsNamed_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("message");
        QTest::newRow("too many requests") << 429 << QByteArray() << "Try again in an hour";
        QTest::newRow("no such commit") << 404 << QByteArray() << "answered 404";
        QTest::newRow("a login page") << 200 << "<html>"_ba
                                      << "cannot be read";
        QTest::newRow("a list that was cut") << 200 << R"({"tree": [], "truncated": true})"_ba
                                             << "Only git can fetch";
    }

    void aFaultOfTheApiIsNamed()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, message);
        Project project;
        project.forge.server.serve(topTree(), {.body = body, .status = status});
        TW_VERIFY_CONTAINS(project.fetch(), message);
    }

    void anotherServiceNeedsGit()
    {
        Project project;
        project.publishTop(submoduleEntry(u"third/lib"_s, project.forge.server.address(u"/a/b/c"_s)));
        TW_VERIFY_CONTAINS(project.fetch(), u"Only git can fetch the submodule third/lib from http");
        project.source.location = project.forge.server.address(u"/a/b/c"_s);
        TW_VERIFY_CONTAINS(project.fetch(), u"needs git, which is not installed");
    }

    void aBrokenArchiveIsResumed_data()
    {
        QTest::addColumn<bool>("isRepository");
        QTest::newRow("a repository") << true;
        QTest::newRow("an archive's address") << false;
    }

    void aBrokenArchiveIsResumed()
    {
        QFETCH(bool, isRepository);
        Project project;
        const QString path = u"/own/top/archive/HEAD.zip"_s;
        const QByteArray archive = project.publishTop({});
        project.forge.server.serve(path, {.body = archive, .cutAfter = archive.size() / 2 + 1});
        if (!isRepository)
            project.source = {.kind = Source::Kind::ArchiveUrl, .location = project.forge.server.address(path)};
        QCOMPARE(project.fetch(), isRepository ? commitOf('1') : sha256(archive));
        QVERIFY(project.forge.server.requests().last().headers.contains("range"));
    }

    void archivesStandInForAGitThatFails()
    {
        Project project;
        const QString git = project.work.write(u"git.exe"_s, {});
        QCOMPARE(project.fetch(git), commitOf('1'));
        QVERIFY(project.isWhole());
        project.source.ref = u"v2"_s;
        TW_VERIFY_CONTAINS(project.fetch(git), u"answered 404");
    }

    void aCloneGetsTheSubmodulesThatGitCannotFetch()
    {
        const QString git = QStandardPaths::findExecutable(u"git"_s);
        if (git.isEmpty())
            QSKIP("There is no git.");
        Project project;
        const Scratch origin;
        origin.write(u".gitmodules"_s, submoduleEntry(u"third/lib"_s, project.forge.server.address(u"/own/lib"_s)));
        for (const QString &command :
             {u"init"_s, u"add ."_s, u"update-index --add --cacheinfo 160000,%1,third/lib"_s.arg(commitOf('2')),
              u"-c user.name=a -c user.email=a@b.invalid commit -m a"_s})
            runOrAbort({git, command.split(u' '), origin.path()});
        const QString commit = runOrAbort({git, {u"rev-parse"_s, u"HEAD"_s}, origin.path()}).trimmed();
        project.forge.publish(u"own/top"_s, commit, {}, {{u"third/lib"_s, commitOf('2')}});
        const ScopedVariable count("GIT_CONFIG_COUNT", u"1"_s);
        const ScopedVariable key(
            "GIT_CONFIG_KEY_0",
            u"url.%1.insteadOf"_s.arg(QUrl::fromLocalFile(origin.path()).toString(QUrl::FullyEncoded)));
        const ScopedVariable value("GIT_CONFIG_VALUE_0", project.source.location);
        QCOMPARE(project.fetch(git), commit);
        QVERIFY(project.isWhole() && QFile::exists(project.work.path(u"src/.git"_s)));
    }
};

TW_TEST(WithoutGitTest)
#include "tst_without_git.moc"
