#include "core/build/builder.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/project/checkup.h"
#include "core/storage/storage.h"
#include "tests/support/http_server.h"
#include "tests/support/package.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/zip.h"

using namespace tw;
using namespace tw::test;

/// The loop with real pip and a real venv, on packages that need no compiler.
class BuilderTest : public QObject
{
    Q_OBJECT

    BuildRecord build(const QString &source, const BuildObserver &observer = {}, const Choices &choices = {}) const
    {
        return valueOrAbort(
            runBuild({.source = source, .python = m_python, .choices = choices}, m_knowledge, observer));
    }

    /// A source that is not on disk is assumed to need torch, which this Python lacks.
    static Choices regardless(const QString &ref = {})
    {
        Choices choices;
        choices.precautions = false;
        choices.ref = ref;
        return choices;
    }

    QString installedValue() const { return evaluate(m_python, u"import demo; print(demo.VALUE)"_s); }

    QString writeDemo(const QByteArray &module = "VALUE = 1", const QByteArray &prelude = {},
                      const QByteArray &version = "1.0") const
    {
        return writeDemoPackage(*m_scratch, u"demo"_s, module, prelude, version);
    }

    std::optional<FreshHome> m_home;
    std::optional<Scratch> m_scratch;
    QString m_python;
    Knowledge m_knowledge = Knowledge::load();

private slots:
    void init()
    {
        m_home.emplace();
        m_python = makeVenv(m_scratch.emplace().path(u"venv"_s));
    }

    void buildsInstallsAndImportsWithoutTouchingTheSource()
    {
        const QString source = writeDemo();
        QList<Stage> stages;
        QByteArray streamed;
        BuildObserver observer;
        observer.onLog = [&](const QByteArray &lines) { streamed += lines; };
        observer.onProgress = [&](const BuildProgress &progress) {
            if (!stages.contains(progress.stage))
                stages << progress.stage;
        };
        const BuildRecord record = build(source, observer);
        QVERIFY2(record.succeeded(), streamed.constData());
        QCOMPARE(stages, (QList{Stage::Detect, Stage::Plan, Stage::FindWheel, Stage::Fetch, Stage::Compile,
                                Stage::Install, Stage::Verify, Stage::Done}));
        QCOMPARE(installedValue(), u"1"_s);
        QCOMPARE(record.proof, BuildRecord::Proof::Imported);
        QCOMPARE(readFile(record.attempts.last().log).valueOr({}), streamed);
        QCOMPARE(foldersIn(source), QStringList{source + u"/demo"_s});
        QVERIFY(buildToJson(loadBuild(record.id).valueOr({})) == buildToJson(record));
    }

    void failureLeavesTheOldPackage_data()
    {
        QTest::addColumn<QByteArray>("module");
        QTest::addColumn<QByteArray>("prelude");
        QTest::addColumn<QString>("cause");
        QTest::newRow("while building") << "VALUE = 2"_ba
                                        << "raise RuntimeError('flux capacitor')"_ba
                                        << "unknown";
        QTest::newRow("on import")
            << "raise ImportError('DLL load failed while importing _C: The specified module could not be found.')"_ba
            << QByteArray() << "dll-load-failed";
        QTest::newRow("a missing dependency")
            << "import absent_helper"_ba << QByteArray() << "runtime-dependency-missing";
    }

    void failureLeavesTheOldPackage()
    {
        QFETCH(QByteArray, module);
        QFETCH(QByteArray, prelude);
        QVERIFY(build(writeDemo()).succeeded());
        const BuildRecord record = build(writeDemo(module, prelude, "2.0"));
        QCOMPARE(record.outcome, BuildRecord::Outcome::Failed);
        const Finding finding = record.diagnosis().causes.value(0);
        QTEST(finding.id, "cause");
        QVERIFY(!finding.values.contains(u"package"_s));
        const QStringList log = QString::fromUtf8(readFile(record.attempts.last().log).valueOr({})).split(u'\n');
        QVERIFY(!finding.evidence.isEmpty());
        TW_VERIFY_CONTAINS(log.value(finding.evidence.first().line - 1), finding.evidence.first().text);
        QCOMPARE(installedValue(), u"1"_s);
    }

    void cancelStopsARunningBuild()
    {
        QVERIFY(build(writeDemo()).succeeded());
        const QString source = writeDemo("VALUE = 3", "import time; print('waiting', flush=True); time.sleep(600)");
        BuildRecord::Outcome seenMeanwhile{};
        BuildObserver observer;
        observer.onLog = [&](const QByteArray &lines) {
            if (lines.contains("waiting")) {
                seenMeanwhile = listBuilds().builds.first().outcome;
                observer.cancellation.cancel();
            }
        };
        BuildRecord record = build(source, observer);
        QCOMPARE(seenMeanwhile, BuildRecord::Outcome::Running);
        QCOMPARE(record.outcome, BuildRecord::Outcome::Cancelled);
        QCOMPARE(installedValue(), u"1"_s);

        record.outcome = BuildRecord::Outcome::Running;
        TW_VERIFY_OK(saveBuild(record));
        QCOMPARE(listBuilds().builds.first().outcome, BuildRecord::Outcome::Interrupted);
    }

    void autoFixTriesEachFixOnce()
    {
        const QByteArray alwaysFails =
            "import sys; sys.exit('a.cpp : fatal error C1128: number of sections exceeded object file format limit')";
        BuildRequest request{.source = writeDemo("VALUE = 4", alwaysFails), .python = m_python, .autoFix = true};
        const Result<BuildRecord> record = runBuild(request, m_knowledge);
        TW_VERIFY_OK(record);
        QCOMPARE(record->outcome, BuildRecord::Outcome::Failed);
        QCOMPARE(record->fixesTried().count(u"add-bigobj"_s), 1);
        QCOMPARE(record->attempts.size(), record->fixesTried().size() + 1);
    }

    void errorAfterAnAutomaticFixIsKept()
    {
        const QByteArray fails = "import sys; sys.exit('a.cpp : fatal error C1128: number of sections exceeded')";
        BuildObserver observer;
        // A folder in the place of the next log keeps that attempt from beginning.
        observer.onAttempt = [](const BuildRecord &record) {
            valueOrAbort(makeFolder(buildFolder(record.id) + u"/attempt-2.log"_s));
        };
        const Result<BuildRecord> record =
            runBuild({.source = writeDemo("", fails), .python = m_python, .autoFix = true}, m_knowledge, observer);
        TW_VERIFY_OK(record);
        QCOMPARE(record->attempts.size(), 1);
        TW_VERIFY_CONTAINS(valueOrAbort(loadBuild(record->id)).notes.join(u' '), u"attempt-2.log");
    }

    void buildsAnArchiveFromAServer()
    {
        writeDemo();
        HttpServer server;
        server.serve(u"/demo.zip"_s, zipBytes({{u"demo-main/setup.py"_s, m_scratch->read(u"demo/setup.py"_s)},
                                               {u"demo-main/demo/__init__.py"_s, "VALUE = 5"}}));
        QVERIFY(build(server.address(u"/demo.zip"_s), {}, regardless()).succeeded());
        QCOMPARE(installedValue(), u"5"_s);
        const BuildRecord missing = build(server.address(u"/absent.zip"_s), {}, regardless());
        TW_VERIFY_CONTAINS(buildSummary(missing), u"404");
    }

    void buildsAGitRef()
    {
        if (onWindows)
            QSKIP("git is not installed under Wine.");
        const QString repository = writeDemo("VALUE = 6");
        const QString commit = commitFolder(repository);
        commitFolder(writeDemo("VALUE = 7"));
        const QString url = QString::fromLatin1(QUrl::fromLocalFile(repository).toEncoded());
        QCOMPARE(build(url, {}, regardless(commit.left(8))).commit, commit);
        QCOMPARE(installedValue(), u"6"_s);
        TW_VERIFY_CONTAINS(buildSummary(build(url, {}, regardless(u"v9"_s))), u"has no branch, tag or commit v9");
        const HttpServer nothingThere;
        TW_VERIFY_CONTAINS(buildSummary(build(nothingThere.address(u"/a/b.git"_s), {}, regardless())),
                           u"cannot be reached");
    }

    void checkNamesABrokenBuildAndRebuildsIt()
    {
        const BuildRecord record = build(writeDemo("VALUE = 8"));
        writeOrAbort(evaluate(m_python, u"import demo; print(demo.__file__)"_s),
                     "raise ImportError('undefined symbol: _ZN3c104impl')");
        const Result<Checkup> checkup =
            checkSetup(valueOrAbort(detectFor(m_python)), {.extensions = true}, m_knowledge);
        TW_VERIFY_OK(checkup);
        QCOMPARE(checkup->rebuild, QStringList{record.id});
        QCOMPARE(checkup->lines.last().diagnosis.causes.value(0).id, u"torch-abi-mismatch"_s);
        QVERIFY(runBuild(rebuildRequest(record), m_knowledge).valueOr({}).succeeded());
        QCOMPARE(installedValue(), u"8"_s);
    }

    void clearingStorageKeepsHistoryAndPackages()
    {
        QVERIFY(build(writeDemo("VALUE = 8")).succeeded());
        QVERIFY(!build(writeDemo("VALUE = 9", "raise SystemExit(1)")).succeeded());
        for (const QString &id : {u"work"_s, u"wheels"_s, u"logs"_s})
            QVERIFY2(clearStorage(id).valueOr(0) > 0, qPrintable(id));
        for (const StorageItem &item : measureStorage())
            QVERIFY2(item.bytes == 0 || item.id == u"backups", qPrintable(item.id));
        QVERIFY(!clearStorage(u"../builds"_s));
        QCOMPARE(listBuilds().builds.size(), 2);
        QCOMPARE(installedValue(), u"8"_s);
    }

    void unreadableRecordIsNamedAndKept()
    {
        QVERIFY(build(writeDemo()).succeeded());
        const QString path = buildFolder(u"damaged"_s) + u"/build.json"_s;
        writeOrAbort(path, "{\"format\": \"torchwright-build\", \"vers");
        TW_VERIFY_CONTAINS(listBuilds().problems.join(u' '), nativePath(path));
        QCOMPARE(listBuilds().builds.size(), 1);
        QVERIFY(QFile::exists(path));
    }
};

TW_TEST(BuilderTest)
#include "tst_builder.moc"
