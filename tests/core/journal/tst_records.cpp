#include "core/base/json.h"
#include "core/base/language.h"
#include "core/journal/transaction.h"
#include "core/platform/files.h"
#include "core/store/store.h"
#include "tests/core/fix/fixture.h"
#include "tests/core/journal/site.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

using namespace tw;
using namespace tw::test;

// The records, and the data folder around them.
class RecordsTest : public QObject
{
    Q_OBJECT

    static Files oneFile(const QByteArray &content) { return {{u"file"_s, content}}; }

    static void moveFolder(const QString &from, const QString &to)
    {
        for (const QString &file : filesUnder(from))
            writeOrAbort(to + file.mid(from.size()), valueOrAbort(readFile(file)));
        valueOrAbort(removePath(from));
    }

private slots:
    void givesTheTitleInTheLanguageOfTheMoment()
    {
        const Site site({});
        const auto backToEnglish = qScopeGuard([] { installLanguage(u"en"_s); });
        installLanguage(u"de"_s);
        const Sentence title = Tr::sentence("Install %1").arg(u"demo"_s);
        const QString id = valueOrAbort(site.change(oneFile("1"), {.title = title.text(), .titleSource = title}));
        QCOMPARE(listChanges().changes.value(0).title, u"demo installieren"_s);
        QVERIFY(!valueOrAbort(readFile(changeRecordPath(id))).contains("installieren"));
        installLanguage(u"en"_s);
        QCOMPARE(listChanges().changes.value(0).title, u"Install demo"_s);
        QCOMPARE(valueOrAbort(undoChange(id)).title, u"Install demo"_s);
    }

    void theLastChangeIsNeverPassedOver_data()
    {
        QTest::addColumn<QString>("obstacle");
        QTest::addColumn<QString>("error");
        QTest::newRow("its backups are cleared") << "cleared"
                                                 << "\"Last\" cannot be undone";
        QTest::newRow("another program made it") << "foreign"
                                                 << "\"Installer\" cannot be undone";
        QTest::newRow("its record is from a newer release") << "newer"
                                                            << "newer Torchwright";
        QTest::newRow("its record is cut short") << "cut"
                                                 << "is damaged";
    }

    void theLastChangeIsNeverPassedOver()
    {
        QFETCH(QString, obstacle);
        QFETCH(QString, error);
        const Site site(oneFile("0"));
        const QString older = valueOrAbort(site.change({{u"added"_s, "1"}}));
        const QString last = valueOrAbort(site.change(oneFile("2"), {.title = u"Last"_s}));
        if (obstacle == u"cleared")
            TW_VERIFY_OK(discardBackups());
        else if (obstacle == u"foreign")
            TW_VERIFY_OK(recordForeignChange({.title = u"Installer"_s}));
        else if (obstacle == u"newer")
            editRecord(last, "version", 99);
        else
            writeOrAbort(changeRecordPath(last), "{");
        const Files content = site.content();
        TW_VERIFY_CONTAINS(errorOf(undoChange({})), error);
        QCOMPARE(site.content(), content);
        TW_VERIFY_OK(undoChange(older));
    }

    void aChangeIsTheLastEvenIfTheClockWasSetBack()
    {
        const Site site({});
        const QString future = u"29990101-000000-999fff"_s;
        QVERIFY(QFile::rename(changeRecordPath(valueOrAbort(site.change(oneFile("1")))), changeRecordPath(future)));
        editRecord(future, "id", future);
        editRecord(future, "folder", dataPath(u"backups/"_s + future));
        const QString last = valueOrAbort(site.change({{u"added"_s, "2"}}));
        QCOMPARE(valueOrAbort(undoChange({})).id, last);
        QCOMPARE(valueOrAbort(undoChange({})).id, future);
    }

    // The second of two equal keys wins, so only a start-up that parsed the record would see it as interrupted.
    void startUpReadsOnlyTheHeadOfAFinishedRecord()
    {
        const Site site(oneFile("0"));
        const QString path = changeRecordPath(valueOrAbort(site.change(oneFile("1"))));
        writeOrAbort(path, valueOrAbort(readFile(path)).replace("\"steps\":", "\"state\": \"applying\", \"steps\":"));
        QCOMPARE(recoverJournal(), QStringList());
        QCOMPARE(site.content().value(u"file"_s), "1");
    }

    void undoFollowsAMovedDataFolder_data()
    {
        QTest::addColumn<QString>("destination");
        QTest::newRow("on its drive") << "moved";
        if (Site::hasSecondDrive())
            QTest::newRow("to another drive") << "far/moved";
    }

    void undoFollowsAMovedDataFolder()
    {
        QFETCH(QString, destination);
        const Site site(oneFile("0"));
        const Files before = site.content();
        TW_VERIFY_OK(site.change({{u"file"_s, "1"}, {u"folder//x"_s, "1"}}));
        TW_VERIFY_OK(changeFiles(dataPath(), dataPath, {{u"toolkits/12.8//nvcc"_s, "1"}}, {}));
        moveFolder(dataPath(), site.path(destination));
        const ScopedVariable home("TORCHWRIGHT_HOME", site.path(destination));
        QCOMPARE(backupBytes(), 1);
        TW_VERIFY_OK(undoChange({}));
        QVERIFY(!QFileInfo::exists(dataPath(u"toolkits"_s)));
        TW_VERIFY_OK(undoChange({}));
        TW_VERIFY_OK(removePath(dataPath()));
        QCOMPARE(site.content(), before);
    }

    void undoFindsTheUsersFilesThatStayedBehind()
    {
        const Site site({{u"ai/venv/file"_s, "0"}});
        const ScopedVariable former("TORCHWRIGHT_HOME", site.path(u"ai"_s));
        TW_VERIFY_OK(site.change({{u"ai/venv/file"_s, "1"}}));
        for (const QString &part : {u"/journal"_s, u"/backups"_s})
            moveFolder(site.path(u"ai"_s + part), site.path(u"data"_s + part));
        const ScopedVariable present("TORCHWRIGHT_HOME", site.path(u"data"_s));
        TW_VERIFY_OK(undoChange({}));
        QCOMPARE(site.content().value(u"ai/venv/file"_s), "0");
    }

    void sparesTheUsersOwnJournalAndBackups()
    {
        const Site site(oneFile("0"));
        QStringList names{u"backups/photos/old/1"_s, u"journal/lock"_s, u"journal/diary.json"_s, u"journal/a.lock"_s};
        for (const QString &name : names) {
            writeOrAbort(dataPath(name), "mine");
            // QLockFile would take an old file for a stale lock.
            QFile file(dataPath(name));
            QVERIFY(file.open(QIODevice::ReadWrite));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        }
        TW_VERIFY_OK(site.change(oneFile("1")));
        TW_VERIFY_OK(undoChange({}));
        names << u"backups/%1/note"_s.arg(valueOrAbort(site.change(oneFile("2"))));
        writeOrAbort(dataPath(names.last()), "mine");
        QCOMPARE(recoverJournal(), QStringList());
        TW_VERIFY_OK(discardBackups());
        QCOMPARE(backupBytes(), 0);
        for (const QString &name : names)
            QVERIFY2(readFile(dataPath(name)).valueOr({}) == "mine", qPrintable(name));
    }

    void sparesAFolderThatARecordPointsTo_data()
    {
        QTest::addColumn<QString>("prefix");
        QTest::addColumn<QString>("state");
        for (const char *state : {"applied", "staging", "applying"}) {
            QTest::addRow("%s, in another data folder", state) << "copy/backups/" << state;
            QTest::addRow("%s, any folder", state) << "thesis-" << state;
        }
    }

    void sparesAFolderThatARecordPointsTo()
    {
        QFETCH(QString, prefix);
        QFETCH(QString, state);
        const Site site(oneFile("0"));
        const QString id = valueOrAbort(site.change(oneFile("1")));
        const QString folder = site.path(prefix + id);
        writeOrAbort(folder + u"/old/0"_s, "0");
        editRecord(id, "folder", folder);
        editRecord(id, "state", state);
        recoverJournal();
        TW_VERIFY_OK(discardBackups());
        QVERIFY(QFileInfo::exists(folder + u"/old/0"_s));
    }
};

TW_TEST(RecordsTest)
#include "tst_records.moc"
