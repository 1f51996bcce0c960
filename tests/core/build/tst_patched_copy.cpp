#include "core/build/source_changes.h"
#include "core/build/source_fetcher.h"
#include "core/platform/files.h"
#include "core/source/examine.h"
#include "core/source/unified_diff.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

using namespace tw;
using namespace tw::test;

class PatchedCopyTest : public QObject
{
    Q_OBJECT

    struct Fetched
    {
        PatchOutcome outcome;
        QStringList ports;
        QString log;
    };

    static Fetched fetchWith(const Scratch &scratch, const QStringList &patches, const QString &subfolder = {})
    {
        Plan plan;
        plan.knowledge = Knowledge::builtIn();
        plan.source = {.location = scratch.path(u"project"_s), .subfolder = subfolder};
        plan.sourcePatches = patches;
        Fetched fetched;
        valueOrAbort(removePath(scratch.path(u"log"_s)));
        {
            BuildLog log(plan.knowledge, {}, {});
            valueOrAbort(log.open(scratch.path(u"log"_s)));
            SourceFetcher fetcher(plan, {}, false, log);
            valueOrAbort(fetcher.fetch(scratch.path(u"work"_s)));
            fetched.outcome = fetcher.patchOutcome();
            const QString work = scratch.path(u"work"_s);
            fetched.ports = examineSource(plan.knowledge, fetcher.packageFolder(work),
                                          SourceFetcher::sourceFolder(work), PatchedCopy::originalsFolder(work))
                                .ports;
        }
        fetched.log = QString::fromUtf8(scratch.read(u"log"_s));
        return fetched;
    }

    void writeProject(const Scratch &scratch, const QString &folder = u"project"_s) const
    {
        scratch.write(folder + u"/setup.py"_s, "with_options(use_ninja=False)\n");
        scratch.write(folder + u"/a.cpp"_s, m_old);
    }

    const QByteArray m_old = "#include <torch/extension.h>\nAT_CHECK(x);\n";
    const QByteArray m_new = "#include <torch/extension.h>\nTORCH_CHECK(x);\n";
    const QString m_port = u"removed-torch-api"_s;
    const QString m_ninja = u"use-ninja"_s;
    const QString m_copy = u"work/src/a.cpp"_s;
    const QString m_object = u"work/src/build/temp.x/a.o"_s;

private slots:
    void anAddedPatchKeepsTheCopyAndItsObjects()
    {
        const Scratch scratch;
        writeProject(scratch);
        const QStringList ports = fetchWith(scratch, {}).ports;
        QVERIFY(ports.contains(m_port));
        scratch.write(m_object, "object");
        QCOMPARE(fetchWith(scratch, {m_port}).outcome.applied, QStringList{m_port});
        QCOMPARE(scratch.read(m_copy), m_new);

        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QFile copy(scratch.path(m_copy));
        QVERIFY(copy.open(QIODevice::ReadWrite) && copy.setFileTime(longAgo, QFile::FileModificationTime));
        copy.close();
        const Fetched again = fetchWith(scratch, {m_ninja, m_port});
        QCOMPARE(again.outcome.applied, QStringList({m_ninja, m_port}));
        QCOMPARE(again.ports, ports);
        QCOMPARE(QFileInfo(scratch.path(m_copy)).lastModified(), longAgo);
        QCOMPARE(scratch.read(m_object), "object");
        QCOMPARE(scratch.read(u"project/a.cpp"_s), m_old);
    }

    void aDroppedPatchGivesAFreshCopy()
    {
        const Scratch scratch;
        writeProject(scratch);
        fetchWith(scratch, {m_ninja, m_port});
        scratch.write(m_object, "object");
        QVERIFY(!fetchWith(scratch, {m_ninja}).outcome.changes.contains("a.cpp"));
        QCOMPARE(scratch.read(m_copy), m_old);
        QVERIFY(!QFile::exists(scratch.path(m_object)));
    }

    void aHalfPatchedCopyIsCompleted()
    {
        const Scratch scratch;
        writeProject(scratch);
        const QByteArray changes = fetchWith(scratch, {m_ninja, m_port}).outcome.changes;
        // As a kill leaves it, after setup.py and before a.cpp.
        scratch.write(m_copy, m_old);
        QCOMPARE(fetchWith(scratch, {m_ninja, m_port}).outcome.changes, changes);
        QCOMPARE(scratch.read(m_copy), m_new);
    }

    void anotherSubfolderTakesThePatchesAlong()
    {
        const Scratch scratch;
        writeProject(scratch);
        writeProject(scratch, u"project/ops"_s);
        fetchWith(scratch, {m_port});
        scratch.write(m_object, "object");
        TW_VERIFY_CONTAINS(QString::fromUtf8(fetchWith(scratch, {m_port}, u"ops"_s).outcome.changes), u"a/ops/a.cpp"_s);
        QCOMPARE(scratch.read(u"work/src/ops/a.cpp"_s), m_new);
        QCOMPARE(scratch.read(m_copy), m_old);
        QCOMPARE(scratch.read(m_object), "object");
    }

    void aPatchThatChangedNothingSaysSo()
    {
        const Scratch scratch;
        scratch.write(u"project/a.cpp"_s, m_new);
        const Fetched fetched = fetchWith(scratch, {m_port, m_ninja});
        QCOMPARE(fetched.outcome.idle, QStringList({m_port, m_ninja}));
        QCOMPARE(fetched.outcome.changes, QByteArray());
        TW_VERIFY_CONTAINS(fetched.log, u"changed nothing"_s);
        QVERIFY(!fetched.log.contains(u"Patched"));
    }

    void gitTakesTheDiff_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const QByteArray gap = "1\n2\n3\n4\n5\n6\n7\n8\n";
        QTest::newRow("added and removed") << QByteArray("a\n" + gap + "b\nc\n" + gap + "d\n")
                                           << QByteArray("x\ny\na\n" + gap + "c\n" + gap + "e\nf\n");
        QTest::newRow("hunks that touch") << "a\n1\n2\n3\n4\n5\n6\nb\n"_ba
                                          << "x\n1\n2\n3\n4\n5\n6\ny\n"_ba;
        QTest::newRow("CRLF, a mark and Latin-1") << "\xEF\xBB\xBFx\r\n\xE9\r\n"_ba
                                                  << "\xEF\xBB\xBFy\r\nx\r\n\xE9\r\n"_ba;
        QTest::newRow("no last line break") << "a\nb"_ba
                                            << "a\nc"_ba;
        QTest::newRow("from nothing") << ""_ba
                                      << "a\n"_ba;
        QTest::newRow("nothing in common") << "a\n"_ba.repeated(300) << "b\n"_ba.repeated(250);
    }

    void gitTakesTheDiff()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        if (QStandardPaths::findExecutable(u"git"_s).isEmpty())
            QSKIP("There is no git.");
        const Scratch scratch;
        const QString file = u"my sources/k\u00E9rnel.cu"_s;
        // The source is one folder of a larger repository.
        runOrAbort({u"git"_s, {u"init"_s}, scratch.path()});
        scratch.write(u"ops/"_s + file, before);
        const QString patch = scratch.write(u"a.patch"_s, fileDiff(file, before, after));
        runOrAbort({u"git"_s, {u"-c"_s, u"core.autocrlf=false"_s, u"apply"_s, patch}, scratch.path(u"ops"_s)});
        QCOMPARE(scratch.read(u"ops/"_s + file), after);
    }

    void aBuildKeepsItsChangesForSaving()
    {
        const FreshHome home;
        const Scratch scratch;
        const QString id = u"some-build"_s;
        TW_VERIFY_OK(keepSourceChanges(id, "diff\r\n"));
        TW_VERIFY_OK(saveSourceChanges(id, scratch.path(u"a.patch"_s)));
        QCOMPARE(scratch.read(u"a.patch"_s), "diff\r\n");
        TW_VERIFY_OK(keepSourceChanges(id, {}));
        QVERIFY(!saveSourceChanges(id, scratch.path(u"b.patch"_s)));
        QVERIFY(!QFile::exists(scratch.path(u"b.patch"_s)));
    }
};

TW_TEST(PatchedCopyTest)
#include "tst_patched_copy.moc"
