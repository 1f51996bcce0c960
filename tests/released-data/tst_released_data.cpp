#include "core/build/record.h"
#include "core/journal/disk_view.h"
#include "core/journal/journal.h"
#include "core/knowledge/knowledge.h"
#include "core/knowledge/recipe.h"
#include "core/packages/suppliers.h"
#include "core/platform/files.h"
#include "core/store/settings.h"
#include "core/store/store.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <algorithm>

using namespace tw;
using namespace tw::test;

// A data folder that the first release wrote. README.md says how.
class ReleasedDataTest : public QObject
{
    Q_OBJECT

    static QString fixture(const QString &part) { return sourcePath(u"tests/released-data/fixture/"_s + part); }

    /// The names of all files and folders, with the bytes of each file.
    static QMap<QString, QByteArray> contentOf(const QString &folder)
    {
        QMap<QString, QByteArray> content;
        for (const QString &path : entriesUnder(folder))
            content.insert(path.mid(folder.size()),
                           isRealFolder(path) ? QByteArray("<folder>") : valueOrAbort(readFile(path)));
        return content;
    }

    /// A copy of the fixture, with its data folder in `dataName`. The records expect that in `data`.
    struct Copy
    {
        explicit Copy(const QString &dataName = u"data"_s) : home("TORCHWRIGHT_HOME", root.path(dataName))
        {
            place(u"site"_s, root.path(u"site"_s));
            place(u"data"_s, dataPath());
        }

        void place(const QString &part, const QString &folder) const
        {
            for (const QString &file : filesUnder(fixture(part))) {
                writeOrAbort(folder + file.mid(fixture(part).size()),
                             valueOrAbort(readFile(file)).replace("@ROOT@", root.path().toUtf8()));
            }
        }

        Scratch root;
        ScopedVariable home;
    };

    static void addPlaces()
    {
        QTest::addColumn<QString>("dataName");
        QTest::newRow("where it was written") << "data";
        QTest::newRow("moved") << "elsewhere/moved";
    }

private slots:
    void opensTheSettingsAndMirrors()
    {
        const Copy copy;
        const Result<Settings> settings = loadSettings();
        TW_VERIFY_OK(settings);
        QCOMPARE(settings->language, u"de"_s);
        QCOMPARE(settings->theme, u"dark"_s);
        QCOMPARE(settings->python, copy.root.path(u"venv/bin/python"_s));
        QCOMPARE(settings->pythons, {settings->python});
        QCOMPARE(settings->cudaFolders, {copy.root.path(u"cuda"_s)});
        QCOMPARE(settings->msvcFolders, {copy.root.path(u"msvc"_s)});
        QVERIFY(settings->askPublishers);
        QCOMPARE(settings->window.value(u"geometry"_s), u"AAAA"_s);
        QCOMPARE(valueOrAbort(supplierAddress(Knowledge::load(), "torchIndex")), u"https://mirror.example/whl"_s);
    }

    void opensTheUsersCauseAndRecipe()
    {
        const Copy copy;
        const Knowledge knowledge = Knowledge::load();
        QCOMPARE(knowledge.problems(), QStringList());
        const RecipeBook book = knowledge.recipeBook();
        QCOMPARE(book.problems, QStringList());
        QVERIFY(std::ranges::any_of(book.recipes, [](const Recipe &recipe) { return recipe.id == u"my-ops"; }));
        const CliRun run = runCli({u"diagnose"_s, u"-"_s, u"--json"_s}, "RuntimeError: sprocket_missing\n");
        QCOMPARE(run.at("/causes/0/title"), u"The sprocket is missing"_s);
    }

    void opensTheBuilds_data() { addPlaces(); }

    void opensTheBuilds()
    {
        QFETCH(QString, dataName);
        const Copy copy(dataName);
        const BuildHistory history = listBuilds();
        QCOMPARE(history.problems, QStringList());
        QCOMPARE(history.builds.size(), 3);
        const BuildRecord &blocked = history.builds.at(0);
        QCOMPARE(blocked.outcome, BuildRecord::Outcome::Blocked);
        QCOMPARE(blocked.recipe, u"my-ops"_s);
        QCOMPARE(blocked.diagnosis().causes.value(0).id, u"build-dependency-missing"_s);
        const BuildRecord &failed = history.builds.at(1);
        QCOMPARE(failed.outcome, BuildRecord::Outcome::Failed);
        QCOMPARE(failed.diagnosis().causes.value(0).id, u"my-sprocket"_s);
        QVERIFY(readFile(failed.lastAttempt().log).valueOr({}).contains("sprocket_missing"));
        const BuildRecord &succeeded = history.builds.at(2);
        QVERIFY(succeeded.succeeded() && succeeded.proof == BuildRecord::Proof::Imported);
        QCOMPARE(succeeded.source, copy.root.path(u"demo"_s));
        QCOMPARE(succeeded.lastAttempt().choices.jobs, 1);
        QCOMPARE(succeeded.machine.pythons.value(0).packages.value(u"demo"_s), u"1.0"_s);
        QCOMPARE(sha256OfFile(succeeded.wheel).valueOr({}), succeeded.wheelSha256);
        QCOMPARE(succeeded.installChange, listChanges().changes.value(1).id);
    }

    void reportsOnEachBuild_data()
    {
        QTest::addColumn<int>("index");
        QTest::addColumn<QString>("text");
        QTest::newRow("blocked") << 0 << "This Python lacks absent-tool.";
        QTest::newRow("failed") << 1 << "The sprocket is missing";
        QTest::newRow("succeeded") << 2 << "demo";
    }

    void reportsOnEachBuild()
    {
        QFETCH(int, index);
        QFETCH(QString, text);
        const Copy copy;
        const CliRun run = runCli({u"report"_s, listBuilds().builds.value(index).id});
        TW_VERIFY_EXIT(run, 0);
        TW_VERIFY_CONTAINS(run.output, text);
    }

    void recoversAndUndoesTheChanges_data() { addPlaces(); }

    void recoversAndUndoesTheChanges()
    {
        QFETCH(QString, dataName);
        const Copy copy(dataName);
        QCOMPARE(recoverJournal(), {u"\"Install helper 2.0\" was interrupted. Everything is as it was before."_s});
        const ChangeList list = listChanges();
        QCOMPARE(list.problems, QStringList());
        QCOMPARE(list.changes.size(), 4);
        QCOMPARE(list.changes.first().state, Change::State::RolledBack);
        QCOMPARE(list.changes.last().state, Change::State::Undone);
        QCOMPARE(list.changes.at(1).replaced.value(u"demo"_s), u"1.0"_s);

        // The release stored each title in the language of its day.
        for (const QString &title : {u"demo 2.0 installieren"_s, u"Install extra 1.0"_s}) {
            const Result<Change> undone = undoChange({});
            TW_VERIFY_OK(undone);
            QCOMPARE(undone->title, title);
        }
        QCOMPARE(contentOf(copy.root.path(u"site"_s)), contentOf(fixture(u"site-at-first"_s)));
        QCOMPARE(entriesUnder(dataPath(u"backups"_s)), QStringList());
        QCOMPARE(listChanges().changes.value(1).title, u"demo 2.0 installieren"_s);
    }

    void clearsTheBackups_data() { addPlaces(); }

    void clearsTheBackups()
    {
        QFETCH(QString, dataName);
        const Copy copy(dataName);
        QVERIFY(backupBytes() > 0);
        TW_VERIFY_OK(discardBackups());
        QCOMPARE(entriesUnder(dataPath(u"backups"_s)), QStringList());
    }
};

TW_TEST(ReleasedDataTest)
#include "tst_released_data.moc"
