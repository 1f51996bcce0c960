#include "core/base/json.h"
#include "core/store/store.h"
#include "tests/core/fix/fixture.h"
#include "tests/core/journal/site.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class GroupsTest : public QObject
{
    Q_OBJECT

    /// Three changes that build on each other: on one file, and inside a folder that the first one brings.
    struct Group
    {
        Group()
        {
            before = site.content();
            add(u"One"_s, {{u"shared"_s, "1"}, {u"env//python"_s, "1"}, {u"only-first"_s, "1"}});
            add(u"Two"_s, {{u"shared"_s, removal}, {u"shared/x"_s, "2"}, {u"env/lib/added"_s, "2"}});
            add(u"Three"_s, {{u"shared/x"_s, "3"}, {u"env/python"_s, "3"}});
            after = site.content();
        }

        void add(const QString &title, const Files &edits)
        {
            members << valueOrAbort(site.change(edits, {.title = title, .group = id}));
        }

        Site site{Files{{u"shared"_s, "0"}}};
        QString id = newChangeGroup();
        QStringList members;
        Files before;
        Files after;
    };

private slots:
    void undoesItsOwnChangesAsOne()
    {
        Group group;
        const QString other = valueOrAbort(group.site.change({{u"apart"_s, "a"}}, {.group = newChangeGroup()}));
        QCOMPARE(listChanges().changes.last().group, group.id);
        const Result<Change> undone = undoChange(group.id);
        TW_VERIFY_OK(undone);
        QCOMPARE(undone->id, group.id);
        QCOMPARE(undone->title, u"One; Two; Three"_s);
        QCOMPARE(undone->state, Change::State::Undone);
        QCOMPARE(changeStates().count(Change::State::Undone), 3);
        TW_VERIFY_OK(undoChange(other));
        QCOMPARE(group.site.content(), group.before);
        TW_VERIFY_CONTAINS(errorOf(undoChange(group.id)), u"already undone"_s);
        TW_VERIFY_CONTAINS(errorOf(undoChange(newChangeGroup())), u"no change"_s);
    }

    void aMemberCanGoAlone()
    {
        const Group group;
        TW_VERIFY_OK(undoChange(group.members.last()));
        QCOMPARE(group.site.content().value(u"shared/x"_s), "2");
        QCOMPARE(valueOrAbort(undoChange(group.id)).title, u"One; Two"_s);
        QCOMPARE(group.site.content(), group.before);
    }

    void refusesBeforeTheFirstWrite_data()
    {
        QTest::addColumn<QString>("edited");
        QTest::addColumn<QByteArray>("field");
        QTest::addColumn<QString>("error");
        QTest::newRow("a file of the oldest") << "only-first" << QByteArray() << "has changed since";
        QTest::newRow("a file in the oldest's folder") << "env/mine" << QByteArray() << "has changed since";
        QTest::newRow("the oldest has no backup") << "" << QByteArray("undoable") << "\"One\" cannot be undone";
        QTest::newRow("the oldest's record is damaged") << "" << QByteArray("steps") << ".json";
    }

    void refusesBeforeTheFirstWrite()
    {
        QFETCH(QString, edited);
        QFETCH(QByteArray, field);
        QFETCH(QString, error);
        const Group group;
        if (edited.isEmpty())
            editRecord(group.members.first(), field.constData(), false);
        else
            writeOrAbort(group.site.path(edited), "mine");
        const Files content = group.site.content();
        const Files data = snapshot(dataPath());
        TW_VERIFY_CONTAINS(errorOf(undoChange(group.id)), error);
        QCOMPARE(group.site.content(), content);
        QCOMPARE(snapshot(dataPath()), data);
    }

    void aStopAtAnyWriteLeavesAllOrNone()
    {
        bool stopped = true;
        for (int write = 0; stopped; ++write) {
            const Group group;
            stopped = stopAtWrite(write, [&] { valueOrAbort(undoChange(group.id)); });
            recoverDespiteStops();
            // The first write decides.
            const bool decided = write > 0;
            QCOMPARE(firstDifference(group.site.content(), decided ? group.before : group.after), QString());
            QCOMPARE(changeStates().count(decided ? Change::State::Undone : Change::State::Applied), 3);
        }
    }

    void recoverySparesWhatWasEditedSince()
    {
        const Group group;
        QVERIFY(stopAtWrite(1, [&] { valueOrAbort(undoChange(group.id)); }));
        writeOrAbort(group.site.path(u"only-first"_s), "mine");
        const Files edited = group.site.content();
        TW_VERIFY_CONTAINS(recoverJournal().join(u' '), u"has changed since"_s);
        QCOMPARE(group.site.content(), edited);
        QCOMPARE(recoverJournal(), QStringList());
    }
};

TW_TEST(GroupsTest)
#include "tst_groups.moc"
