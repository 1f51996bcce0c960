#include "core/base/json.h"
#include "core/journal/transaction.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/store/store.h"
#include "tests/core/fix/fixture.h"
#include "tests/core/journal/site.h"
#include "tests/support/suite.h"

#include <future>

using namespace tw;
using namespace tw::test;

class ChangesTest : public QObject
{
    Q_OBJECT

    struct Tree
    {
        Tree()
        {
            scratch.write(u"replaced"_s, "old\r\n");
            scratch.write(u"emptied/removed"_s, "gone");
            before = snapshot(scratch.path());
        }

        /// Replaces a file, removes one, adds one, and adds a folder.
        Result<QString> change(const Task &task = {}) const
        {
            const auto stage = [&](const QString &folder, Change &) {
                QList<Replacement> list{{.target = scratch.path(u"emptied/removed"_s)}};
                for (const QString &name : {u"replaced"_s, u"deep/er/added"_s, u"folder/inside"_s}) {
                    writeOrAbort(folder + u'/' + name, "new");
                    const QString moved = QString(name).remove(u"/inside"_s);
                    list << Replacement{.target = scratch.path(moved), .staged = folder + u'/' + moved};
                }
                return list;
            };
            return makeChange({.fix = u"test"_s, .title = u"A test"_s}, scratch.path(), stage, task);
        }

        QString difference() const { return firstDifference(snapshot(scratch.path()), before); }

        FreshHome home;
        Scratch scratch;
        Files before;
    };

private slots:
    void listsAndUndoesAChange()
    {
        const Tree tree;
        const qint64 start = QDateTime::currentSecsSinceEpoch();
        const Result<QString> id = tree.change();
        TW_VERIFY_OK(id);
        QCOMPARE(tree.scratch.read(u"replaced"_s) + tree.scratch.read(u"folder/inside"_s), "newnew");
        QVERIFY(!QFile::exists(tree.scratch.path(u"emptied"_s)));
        const Change listed = listChanges().changes.value(0);
        QCOMPARE(listed.id, *id);
        QCOMPARE(listed.title, u"A test"_s);
        QCOMPARE(listed.paths.size(), 4);
        QVERIFY(listed.time.toSecsSinceEpoch() >= start && listed.time <= QDateTime::currentDateTime());
        TW_VERIFY_OK(undoChange(*id));
        QCOMPARE(tree.difference(), QString());
        QCOMPARE(listChanges().changes.value(0).state, Change::State::Undone);
        TW_VERIFY_CONTAINS(errorOf(undoChange(*id)), u"already undone"_s);
        TW_VERIFY_CONTAINS(errorOf(undoChange({})), u"no change to undo"_s);
        TW_VERIFY_CONTAINS(errorOf(undoChange(u"../x"_s)), u"no change"_s);
    }

    void survivesAStopAtEveryWrite()
    {
        const Tree tree;
        QCOMPARE(faultAtAnyStop(tree.scratch.path(), [&] { return errorOf(tree.change()); }), QString());
    }

    void cancelAtEveryWriteLeavesOldOrNew()
    {
        int cancels = 0;
        for (bool applied = false; !applied; ++cancels) {
            const Tree tree;
            const Task task;
            observeJournalWrites([&task, left = cancels]() mutable {
                if (left-- == 0)
                    task.cancellation.cancel();
            });
            applied = tree.change(task).ok();
            observeJournalWrites({});
            QCOMPARE(tree.difference().isEmpty(), !applied);
        }
        QVERIFY(cancels > 5);
    }

    void failedWriteRollsBack()
    {
        const Tree tree;
        tree.scratch.write(u"deep"_s, "a file where a folder must go");
        const Files before = snapshot(tree.scratch.path());
        TW_VERIFY_CONTAINS(errorOf(tree.change()), u"cannot be written"_s);
        QCOMPARE(firstDifference(snapshot(tree.scratch.path()), before), QString());
        QCOMPARE(listChanges().changes.value(0).state, Change::State::RolledBack);
    }

    void keepsBackupsBesideATargetOnAnotherDrive()
    {
        const QTemporaryDir elsewhere(u"/dev/shm/torchwright-XXXXXX"_s);
        if (onWindows || !elsewhere.isValid())
            QSKIP("This needs a second drive, and takes /dev/shm for one.");
        const Tree tree;
        const ScopedVariable home("TORCHWRIGHT_HOME", elsewhere.path());
        TW_VERIFY_OK(tree.change());
        QCOMPARE(backupBytes(), 9);
        TW_VERIFY_OK(undoChange({}));
        QCOMPARE(tree.difference(), QString());
    }

    void undoRefusesAfterALaterEdit_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("a replaced file") << "replaced";
        QTest::newRow("a removed file is back") << "emptied/removed";
        QTest::newRow("an added file") << "deep/er/added";
        QTest::newRow("a new file in an added folder") << "folder/mine";
    }

    void undoRefusesAfterALaterEdit()
    {
        QFETCH(QString, path);
        const Tree tree;
        TW_VERIFY_OK(tree.change());
        tree.scratch.write(path, "later");
        const Files edited = snapshot(tree.scratch.path());
        TW_VERIFY_CONTAINS(errorOf(undoChange({})), u"has changed since"_s);
        QCOMPARE(firstDifference(snapshot(tree.scratch.path()), edited), QString());
    }

    void recoverySparesWhatWasRepairedSince()
    {
        const Tree tree;
        editRecord(*tree.change(), "state", "applying");
        tree.scratch.write(u"replaced"_s, "repaired");
        TW_VERIFY_CONTAINS(recoverJournal().join(u' '), u"cannot be taken back"_s);
        QCOMPARE(tree.scratch.read(u"replaced"_s), "repaired");
        QCOMPARE(recoverJournal(), QStringList());
    }

    void undoRefusesWithoutItsBackup()
    {
        const Tree tree;
        TW_VERIFY_OK(tree.change());
        TW_VERIFY_OK(removePath(dataPath(u"backups"_s)));
        TW_VERIFY_CONTAINS(errorOf(undoChange({})), u"missing or damaged"_s);
        QCOMPARE(tree.scratch.read(u"deep/er/added"_s), "new");
    }

    void discardsBackups()
    {
        const Tree tree;
        const QString id = *tree.change();
        QCOMPARE(backupBytes(), 9);
        TW_VERIFY_OK(discardBackups());
        QCOMPARE(backupBytes(), 0);
        QVERIFY(!listChanges().changes.value(0).undoable);
        TW_VERIFY_CONTAINS(errorOf(undoChange(id)), u"cannot be undone"_s);
    }

    void keepsAndNamesAnUnreadableRecord_data()
    {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QByteArray>("value");
        QTest::newRow("newer") << QByteArray("version") << QByteArray("99");
        QTest::newRow("not ours") << QByteArray("format") << QByteArray("[]");
        QTest::newRow("an unknown state") << QByteArray("state") << QByteArray("\"x\"");
        QTest::newRow("a group's undo without a group") << QByteArray("state") << QByteArray("\"undoing-group\"");
        QTest::newRow("a foreign folder") << QByteArray("folder") << QByteArray("\"folder\"");
    }

    void keepsAndNamesAnUnreadableRecord()
    {
        QFETCH(QByteArray, key);
        QFETCH(QByteArray, value);
        const Tree tree;
        const QString id = *tree.change();
        editRecord(id, key.constData(), *parseJson(value, {}));
        const Files data = snapshot(dataPath());
        recoverJournal();
        TW_VERIFY_CONTAINS(listChanges().problems.join(u' '), id + u".json"_s);
        TW_VERIFY_CONTAINS(errorOf(undoChange(id)), id + u".json"_s);
        TW_VERIFY_OK(discardBackups());
        QCOMPARE(firstDifference(snapshot(dataPath()), data), QString());
    }

    void refusesAFileInUse()
    {
        if (!onWindows)
            QSKIP("Only Windows locks files.");
        const Tree tree;
        QFile held(tree.scratch.path(u"replaced"_s));
        QVERIFY(held.open(QIODevice::ReadOnly));
        TW_VERIFY_CONTAINS(errorOf(tree.change()), u"A running program uses"_s);
        QCOMPARE(tree.difference(), QString());
    }

    void changesAtOnceTakeTurns()
    {
        const Tree tree;
        const auto append = [&](const QString &folder, Change &) {
            writeOrAbort(folder + u"/f"_s, tree.scratch.read(u"replaced"_s) + 'x');
            return QList<Replacement>{{.target = tree.scratch.path(u"replaced"_s), .staged = folder + u"/f"_s}};
        };
        const auto work = [&] {
            QString errors;
            for (int turn = 0; turn < 10; ++turn) {
                errors += errorOf(makeChange({}, tree.scratch.path(), append, {}));
                errors += recoverJournal().join(u' ');
            }
            return errors;
        };
        std::future<QString> other = std::async(std::launch::async, work);
        QCOMPARE(work(), QString());
        QCOMPARE(other.get(), QString());
        QCOMPARE(tree.scratch.read(u"replaced"_s).count('x'), 20);
        for (int turn = 0; turn < 20; ++turn)
            TW_VERIFY_OK(undoChange({}));
        QCOMPARE(tree.difference(), QString());
    }
};

TW_TEST(ChangesTest)
#include "tst_changes.moc"
