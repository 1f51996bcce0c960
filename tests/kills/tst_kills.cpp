#include "core/journal/transaction.h"
#include "core/platform/files.h"
#include "core/store/store.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

#include <array>
#include <cstdio>

using namespace tw;
using namespace tw::test;

// Copies of this program change and undo without pause, and are killed at random moments.
class KillsTest : public QObject
{
    Q_OBJECT

    static QByteArray contentOf(int generation) { return QByteArray::number(generation).leftJustified(20'000, ' '); }

    /// Generation N has three files that all share, a file N, and a folder N.d.
    static QStringList namesOf(int generation)
    {
        const QString number = QString::number(generation);
        return {u"a"_s, u"b"_s, u"sub/c"_s, number, number + u".d/inside"_s};
    }

    static int generationIn(const QString &root, const QString &name = u"a"_s)
    {
        const QByteArray bytes = readFile(root + u'/' + name).valueOr({});
        const int generation = bytes.trimmed().toInt();
        return bytes == contentOf(generation) ? generation : -1;
    }

    static Result<QString> advance(const QString &root)
    {
        const auto stage = [&](const QString &folder, Change &) -> Result<QList<Replacement>> {
            const int present = generationIn(root);
            QList<Replacement> replacements;
            for (const QString &name : namesOf(present).mid(3))
                replacements << Replacement{.target = root + u'/' + name};
            for (const QString &name : namesOf(present + 1)) {
                if (const Status written = writeFileAtomically(folder + u'/' + name, contentOf(present + 1)); !written)
                    return written.error();
                const QString moved = QString(name).remove(u"/inside"_s);
                replacements << Replacement{.target = root + u'/' + moved, .staged = folder + u'/' + moved};
            }
            return replacements;
        };
        return makeChange({}, root, stage, {});
    }

    static void verifyAgainstJournal(const QString &root)
    {
        const ChangeList list = listChanges();
        QCOMPARE(list.problems, QStringList());
        const int applied = int(std::count_if(list.changes.begin(), list.changes.end(), [](const Change &change) {
            return change.state == Change::State::Applied;
        }));
        QCOMPARE(filesUnder(root).size(), namesOf(applied).size());
        for (const QString &name : namesOf(applied))
            QCOMPARE(generationIn(root, name), applied);
    }

    /// Kills two copies that run at once.
    static void killTwo(const QString &root, QRandomGenerator &random)
    {
        std::array<QProcess, 2> copies;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"VICTIM_ROOT"_s, root);
        environment.insert(u"VICTIM_HOME"_s, dataPath());
        // A killed copy cannot remove its temporary folder.
        for (const QString &name : {u"TMPDIR"_s, u"TMP"_s})
            environment.insert(name, dataPath());
        for (QProcess &copy : copies) {
            copy.setProcessEnvironment(environment);
            copy.start(QCoreApplication::applicationFilePath(), {u"kills"_s, u"victim"_s});
        }
        for (QProcess &copy : copies) {
            while (!copy.peek(copy.bytesAvailable()).contains("ready"))
                QVERIFY(copy.waitForReadyRead());
        }
        for (QProcess &copy : copies) {
            QThread::usleep(random.bounded(20'000));
            copy.kill();
            QVERIFY(copy.waitForFinished());
            QVERIFY2(copy.exitStatus() == QProcess::CrashExit, copy.readAll().constData());
        }
    }

private slots:
    void victim()
    {
        const QString root = qEnvironmentVariable("VICTIM_ROOT");
        if (root.isEmpty())
            QSKIP("Only the copies that get killed run this.");
        const ScopedVariable home("TORCHWRIGHT_HOME", qEnvironmentVariable("VICTIM_HOME"));
        std::puts("ready");
        std::fflush(stdout);
        while (true) {
            TW_VERIFY_OK(advance(root));
            if (QRandomGenerator::global()->bounded(4) > 0)
                TW_VERIFY_OK(undoChange({}));
        }
    }

    void hundredKillsLoseNothing()
    {
        QRandomGenerator random(100);
        int interrupted = 0;
        for (int series = 0; series < 10; ++series) {
            const FreshHome home;
            const Scratch scratch;
            for (const QString &name : namesOf(0))
                scratch.write(name, contentOf(0));
            for (int pair = 0; pair < 5 && !QTest::currentTestFailed(); ++pair) {
                killTwo(scratch.path(), random);
                for (const QString &name : namesOf(0).first(3))
                    QVERIFY(generationIn(scratch.path(), name) >= 0);
                interrupted += int(recoverJournal().size());
                // A copy that died while it took the lock holds it for a moment longer. An undo waits for that.
                QVERIFY(!undoChange(u"none"_s));
                verifyAgainstJournal(scratch.path());
            }
            while (undoChange({})) {
            }
            QCOMPARE(generationIn(scratch.path()), 0);
            verifyAgainstJournal(scratch.path());
            QCOMPARE(foldersIn(dataPath(u"backups"_s)), QStringList());
            if (QTest::currentTestFailed())
                return;
        }
        qInfo("After 50 pairs of kills, %d changes had to be recovered.", interrupted);
        QVERIFY(interrupted > 10);
    }
};

TW_TEST(KillsTest)
#include "tst_kills.moc"
