#include "core/journal/change_record.h"
#include "core/platform/files.h"
#include "core/store/store.h"
#include "tests/core/fix/fixture.h"
#include "tests/core/journal/site.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <cstdio>
#include <cstdlib>

using namespace tw;
using namespace tw::test;

// The owner of the change is a copy of this program, since only a process can really end.
class ProvisionalTest : public QObject
{
    Q_OBJECT

    static constexpr int stoppedCode = 42;

    static Files oldFiles() { return {{u"module"_s, "old"}}; }
    static Files newFiles() { return {{u"module"_s, "new"}, {u"added"_s, "new"}}; }
    static Change provisionalChange() { return {.title = u"Untested"_s, .provisional = true}; }

    /// The owner ends before its write number `stop`, if it gets there.
    static void startOwner(QProcess &process, const Site &site, int stop = -1)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"OWNER_SITE"_s, QString::fromLatin1(site.path().toUtf8().toHex()));
        environment.insert(u"OWNER_HOME"_s, dataPath());
        environment.insert(u"OWNER_STOP"_s, QString::number(stop));
        // A killed copy cannot remove its temporary folder.
        for (const QString &name : {u"TMPDIR"_s, u"TMP"_s})
            environment.insert(name, dataPath());
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(), {u"provisional"_s, u"owner"_s});
    }

    static bool waitUntilTesting(QProcess &process)
    {
        while (!process.peek(process.bytesAvailable()).contains("<testing>")) {
            if (!process.waitForReadyRead(-1))
                return false;
        }
        return true;
    }

    static bool killWhileTesting(const Site &site)
    {
        QProcess process;
        startOwner(process, site);
        const bool testing = waitUntilTesting(process);
        process.kill();
        return process.waitForFinished(-1) && testing;
    }

private slots:
    /// Makes the change, and confirms it when its input ends.
    void owner()
    {
        const QString site = QString::fromUtf8(QByteArray::fromHex(qgetenv("OWNER_SITE")));
        if (site.isEmpty())
            QSKIP("Only the copies that own a change run this.");
        const ScopedVariable home("TORCHWRIGHT_HOME", qEnvironmentVariable("OWNER_HOME"));
        observeJournalWrites([left = qEnvironmentVariableIntValue("OWNER_STOP")]() mutable {
            if (left-- == 0)
                std::_Exit(stoppedCode);
        });
        const auto pathOf = [&](const QString &name) { return site + u'/' + name; };
        const QString id = valueOrAbort(changeFiles(site, pathOf, newFiles(), provisionalChange()));
        std::puts("<testing>");
        std::fflush(stdout);
        std::getchar();
        TW_VERIFY_OK(confirmChange(id));
    }

    void isLeftAloneWhileItsProcessRuns()
    {
        const Site site(oldFiles());
        QProcess process;
        startOwner(process, site);
        QVERIFY(waitUntilTesting(process));
        QCOMPARE(recoverJournal(), QStringList());
        const Change listed = listChanges().changes.value(0);
        QVERIFY(listed.provisional && listed.state == Change::State::Applied);
        TW_VERIFY_CONTAINS(errorOf(undoChange({})), u"still testing"_s);
        TW_VERIFY_OK(discardBackups());
        TW_VERIFY_OK(undoChange(valueOrAbort(site.change({{u"meanwhile"_s, "x"}}))));

        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(-1) && process.exitCode() == 0);
        QCOMPARE(recoverJournal(), QStringList());
        QCOMPARE(site.content().value(u"module"_s), "new");
        QVERIFY(!listChanges().changes.last().provisional);
        TW_VERIFY_OK(undoChange(listed.id));
        QCOMPARE(site.content().value(u"module"_s), "old");
    }

    void isRolledBackAfterAKill()
    {
        const Site site(oldFiles());
        const Files before = site.content();
        QVERIFY(killWhileTesting(site));
        TW_VERIFY_CONTAINS(recoverJournal().join(u' '), u"\"Untested\" was interrupted before it was tested"_s);
        QCOMPARE(site.content(), before);
        QCOMPARE(changeStates(), {Change::State::RolledBack});
        QVERIFY(!confirmChange(listChanges().changes.first().id));
    }

    void staysUndoableIfItsFilesWereEdited()
    {
        const Site site(oldFiles());
        QVERIFY(killWhileTesting(site));
        writeOrAbort(site.path(u"module"_s), "mine");
        TW_VERIFY_CONTAINS(recoverJournal().join(u' '), u"cannot be taken back"_s);
        QCOMPARE(site.content().value(u"module"_s), "mine");
        writeOrAbort(site.path(u"module"_s), "new");
        TW_VERIFY_OK(undoChange({}));
    }

    void itsOwnProcessKeepsOrUndoesIt()
    {
        const Site site(oldFiles());
        const Files before = site.content();
        const QString id = valueOrAbort(site.change(newFiles(), provisionalChange()));
        QCOMPARE(recoverJournal(), QStringList());
        TW_VERIFY_OK(undoChange(id));
        QCOMPARE(site.content(), before);
        TW_VERIFY_CONTAINS(errorOf(confirmChange(id)), u"already undone"_s);
    }

    void aStopAtAnyWriteRollsBack()
    {
        bool stopped = true;
        for (int write = 0; stopped; ++write) {
            const Site site(oldFiles());
            const Files before = site.content();
            QProcess process;
            startOwner(process, site, write);
            process.closeWriteChannel();
            QVERIFY(process.waitForFinished(-1));
            stopped = process.exitCode() == stoppedCode;
            recoverDespiteStops();
            if (!stopped)
                TW_VERIFY_OK(undoChange({}));
            QCOMPARE(firstDifference(site.content(), before), QString());
            QCOMPARE(filesIn(dataPath(u"journal"_s), u"*.lock"_s), QStringList());
        }
    }
};

TW_TEST(ProvisionalTest)
#include "tst_provisional.moc"
