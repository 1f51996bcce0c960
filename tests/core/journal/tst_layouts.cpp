#include "core/platform/files.h"
#include "core/store/store.h"
#include "tests/core/fix/fixture.h"
#include "tests/core/journal/site.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

// Files and folders that trade places, folders that lose their files, and targets on several drives.
class LayoutsTest : public QObject
{
    Q_OBJECT

    /// The files on the second drive, and one more on the first that holds `marker`.
    static Files onTwoDrives(const Files &files, const QByteArray &marker)
    {
        Files moved{{u"near"_s, marker}};
        for (const auto &[name, content] : files.asKeyValueRange())
            moved.insert(u"far/"_s + name, content);
        return moved;
    }

    static void addLayout(const char *name, const Files &before, const Files &edits, const Files &after)
    {
        QTest::newRow(name) << before << edits << after;
        if (Site::hasSecondDrive()) {
            QTest::addRow("%s, on two drives", name)
                << onTwoDrives(before, "old") << onTwoDrives(edits, "new") << onTwoDrives(after, "new");
        }
    }

private slots:
    void isWhollyOldOrNewAfterAnyStop_data()
    {
        QTest::addColumn<Files>("before");
        QTest::addColumn<Files>("edits");
        QTest::addColumn<Files>("after");
        addLayout("a file becomes a folder", {{u"p/data"_s, "1"}}, {{u"p/data"_s, removal}, {u"p/data/a/x"_s, "2"}},
                  {{u"p/data/a/x"_s, "2"}});
        addLayout("an empty file becomes a folder", {{u"data"_s, ""}}, {{u"data"_s, removal}, {u"data/x"_s, "2"}},
                  {{u"data/x"_s, "2"}});
        addLayout("a file becomes a staged folder", {{u"data"_s, "1"}}, {{u"data"_s, removal}, {u"data//x"_s, "2"}},
                  {{u"data/x"_s, "2"}});
        addLayout(
            "a folder becomes a file",
            {{u"data/a/x.py"_s, "1"}, {u"data/a/__pycache__/x.cpython-39.pyc"_s, "c"}, {u"data/b"_s, emptyFolder}},
            {{u"data"_s, "2"}, {u"data/a/x.py"_s, removal}}, {{u"data"_s, "2"}});
        addLayout("a folder becomes an empty file", {{u"data/x"_s, "1"}}, {{u"data"_s, ""}, {u"data/x"_s, removal}},
                  {{u"data"_s, ""}});
        addLayout("a removed package leaves no folder",
                  {{u"n/p/x.py"_s, "1"}, {u"n/p/__pycache__/y.cpython-39.pyc"_s, "c"}, {u"n/p/e/f"_s, emptyFolder}},
                  {{u"n/p/x.py"_s, removal}}, {});
        addLayout("a file that is not listed keeps its folder", {{u"p/x.py"_s, "1"}, {u"p/sub/mine"_s, "m"}},
                  {{u"p/x.py"_s, removal}}, {{u"p/sub/mine"_s, "m"}});
        addLayout("a file is replaced", {{u"x"_s, "1"}}, {{u"x"_s, "2"}}, {{u"x"_s, "2"}});
    }

    void isWhollyOldOrNewAfterAnyStop()
    {
        QFETCH(Files, before);
        QFETCH(Files, edits);
        QFETCH(Files, after);
        const Files oldContent = Site(before).content();
        const Files newContent = Site(after).content();
        bool stopped = true;
        bool sawApplied = false;
        for (int write = 0; stopped; ++write) {
            const Site site(before);
            QString errors;
            stopped = stopAtWrite(write, [&] {
                errors += errorOf(site.change(edits));
                errors += errorOf(undoChange({}));
            });
            QCOMPARE(errors, QString());
            recoverDespiteStops();
            if (changeStates().contains(Change::State::Applied)) {
                sawApplied = true;
                QCOMPARE(firstDifference(site.content(), newContent), QString());
                TW_VERIFY_OK(undoChange({}));
            }
            QCOMPARE(firstDifference(site.content(), oldContent), QString());
            QCOMPARE(foldersIn(dataPath(u"backups"_s)), QStringList());
        }
        QVERIFY(sawApplied);
    }

    void aFolderWithOtherFilesIsInTheWay()
    {
        const Site site({{u"data/x"_s, "1"}, {u"data/mine"_s, "m"}});
        const Files before = site.content();
        TW_VERIFY_CONTAINS(errorOf(site.change({{u"data"_s, "2"}, {u"data/x"_s, removal}})), u"in the way"_s);
        QCOMPARE(site.content(), before);
    }

    void undoSparesWhatTookAFilesPlace_data()
    {
        QTest::addColumn<Files>("edits");
        QTest::addColumn<QString>("added");
        QTest::newRow("a file in the new folder")
            << Files{{u"p/data"_s, removal}, {u"p/data/x"_s, "2"}} << "p/data/mine";
        QTest::newRow("a file in place of the old folder") << Files{{u"p/data"_s, removal}} << "p";
    }

    void undoSparesWhatTookAFilesPlace()
    {
        QFETCH(Files, edits);
        QFETCH(QString, added);
        const Site site({{u"p/data"_s, "1"}});
        TW_VERIFY_OK(site.change(edits));
        writeOrAbort(site.path(added), "mine");
        const Files edited = site.content();
        TW_VERIFY_CONTAINS(errorOf(undoChange({})), u"has changed since"_s);
        QCOMPARE(site.content(), edited);
    }

    void aFileFromAnotherDriveComesBackAsItWas()
    {
        if (!Site::hasSecondDrive())
            QSKIP("This needs a second drive, and takes /dev/shm for one.");
        const Site site({{u"far/tool"_s, "1"}});
        QFile tool(site.path(u"far/tool"_s));
        const QDateTime time = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QVERIFY(tool.open(QIODevice::ReadOnly) && tool.setFileTime(time, QFile::FileModificationTime));
        QVERIFY(tool.setPermissions(QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY(QFile::link(u"other"_s, site.path(u"far/link"_s)));
        const Files before = site.content();
        TW_VERIFY_OK(site.change({{u"far/tool"_s, "2"}, {u"far/link"_s, removal}}));
        TW_VERIFY_OK(undoChange({}));
        QCOMPARE(site.content(), before);
        QCOMPARE(QFileInfo(tool.fileName()).lastModified(), time);
        QVERIFY(QFileInfo(tool.fileName()).permission(QFile::ExeOwner));
    }
};

TW_TEST(LayoutsTest)
#include "tst_layouts.moc"
