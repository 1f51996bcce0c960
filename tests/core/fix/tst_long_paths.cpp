#include "core/journal/transaction.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/store/store.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class LongPathsTest : public QObject
{
    Q_OBJECT

    /// A relative path of `hundreds` times 100 characters.
    static QString nested(int hundreds) { return QString(u'/' + QString(99, u'x')).repeated(hundreds); }

    /// A file to replace, in a folder far below the scratch folder. A stager has room for one in `app`, and no more.
    struct DeepTarget
    {
        DeepTarget() { writeOrAbort(folder + u"/file"_s, "old"); }

        QString change(qsizetype length)
        {
            const auto stage = [&](const QString &given, Change &) {
                staging = given;
                writeOrAbort(given + u"/file"_s, "new");
                return QList<Replacement>{{.target = folder + u"/file"_s, .staged = given + u"/file"_s}};
            };
            return errorOf(makeChange({}, folder, stage, {}, length));
        }

        Scratch scratch;
        Scratch data;
        ScopedVariable home{"TORCHWRIGHT_HOME", data.path(u"data"_s) + nested(1)};
        QString app = QFileInfo(scratch.path()).canonicalFilePath() + u"/app"_s;
        QString folder = app + nested(1);
        qsizetype room = app.size() + 40;
        QString staging;
    };

private slots:
    void stagesInTheNearestFolderThatIsShortEnough()
    {
        DeepTarget target;
        QCOMPARE(target.change(target.room), QString());
        QVERIFY2(target.staging.startsWith(target.app + u"/.torchwright-"_s), qPrintable(target.staging));
        QCOMPARE(backupBytes(), 3);
        TW_VERIFY_OK(undoChange({}));
        QCOMPARE(readFile(target.folder + u"/file"_s).valueOr({}), "old");
        QVERIFY(!QFile::exists(QFileInfo(target.staging).path()));
    }

    void passesOverAFolderThatCannotBeMade()
    {
        DeepTarget target;
        QString obstacle;
        observeJournalWrites([&] {
            if (const QList<ChangeRecord> records = loadChangeRecords(); obstacle.isEmpty() && !records.isEmpty()) {
                obstacle = records.first().folder;
                writeOrAbort(obstacle, "not ours");
            }
        });
        const QString error = target.change(target.room);
        observeJournalWrites({});
        QCOMPARE(error, QString());
        QVERIFY(target.staging.startsWith(QFileInfo(target.app).path() + u"/.torchwright-"_s));
        TW_VERIFY_OK(undoChange({}));
        QCOMPARE(readFile(obstacle).valueOr({}), "not ours");
    }

    void aShortFolderSurvivesAStopAtEveryWrite()
    {
        DeepTarget target;
        const Files before = snapshot(target.scratch.path());
        QList<Files> stops;
        QList<QByteArray> records;
        observeJournalWrites([&] {
            stops << snapshot(target.scratch.path());
            records << readFile(filesIn(dataPath(u"journal"_s), u"*.json"_s).value(0)).valueOr({});
        });
        const QString error = target.change(target.room);
        observeJournalWrites({});
        QCOMPARE(error, QString());
        const QString record = filesIn(dataPath(u"journal"_s), u"*.json"_s).value(0);
        for (qsizetype stop = 1; stop < stops.size(); ++stop) {
            TW_VERIFY_OK(removePath(target.app));
            for (const auto &[path, bytes] : stops[stop].asKeyValueRange())
                bytes == "<folder>" ? void(QDir().mkpath(path)) : writeOrAbort(path, bytes);
            writeOrAbort(record, records[stop]);
            recoverJournal();
            QCOMPARE(firstDifference(snapshot(target.scratch.path()), before), QString());
        }
        QVERIFY(stops.size() > 5);
    }

    void withoutAShortFolderNothingChanges()
    {
        DeepTarget target;
        TW_VERIFY_CONTAINS(target.change(10), u"too long"_s);
        QVERIFY(target.staging.isEmpty() && loadChangeRecords().isEmpty());
    }

    void realPipStaysWithinTheLimit_data()
    {
        QTest::addColumn<QString>("fix");
        QTest::addColumn<int>("hundreds");
        QTest::addColumn<bool>("fits");
        QTest::newRow("torch fits only its target") << "replace-torch" << 30 << true;
        QTest::newRow("torch does not fit its target") << "replace-torch" << 41 << false;
        QTest::newRow("a new environment fits only its target") << "new-environment" << 30 << true;
        QTest::newRow("a new environment does not fit") << "new-environment" << 41 << false;
    }

    void realPipStaysWithinTheLimit()
    {
        if (onWindows)
            QSKIP("Its paths are measured for Linux's limit of 4096.");
        QFETCH(QString, fix);
        QFETCH(int, hundreds);
        QFETCH(bool, fits);
        Environment environment;
        const ScopedVariable home("TORCHWRIGHT_HOME", environment.home.path() + nested(15));
        useMirror({{u"torchIndex"_s, environment.server.address(u"/whl"_s)}});
        const QString name = u"torch"_s + nested(hundreds);
        environment.publish(environment.wheel(u"torch"_s, u"2.10.0+cu128"_s, {{name, "deep"}}), u"/whl/cu128"_s);
        for (const QString &tool : {u"pip"_s, u"setuptools"_s, u"wheel"_s, u"ninja"_s, u"numpy"_s})
            environment.publish(environment.wheel(tool, u"1.0"_s));
        const Files before = snapshot(environment.scratch.path());
        const Result<FixOutcome> outcome =
            applyFix(fixNamed(fix, {{u"version"_s, u"2.10.0+cu128"_s}}), environment.context());
        if (fits) {
            TW_VERIFY_OK(outcome);
            QVERIFY(snapshot(environment.scratch.path()).key("deep").endsWith(name));
            TW_VERIFY_OK(undoChange({}));
        } else {
            TW_VERIFY_CONTAINS(errorOf(outcome), u"LongPathsEnabled"_s);
        }
        QCOMPARE(firstDifference(snapshot(environment.scratch.path()), before), QString());
    }
};

TW_TEST(LongPathsTest)
#include "tst_long_paths.moc"
