#include "core/platform/files.h"
#include "core/store/store.h"
#include "tests/support/programs.h"
#include "tests/support/real_torch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

/// The whole loop through the command line, with real torch, nvcc and pip.
class FoundingTest : public QObject
{
    Q_OBJECT

    CliRun build(const QStringList &options) const
    {
        return runCli(QStringList{u"build"_s, RealTorch::sampleExtension(), u"--python"_s, m_torch.python(),
                                  u"--arch"_s, u"8.6"_s, u"--json"_s}
                      + options);
    }

    QString answer() const { return evaluate(m_torch.python(), u"import small_macro_demo as d; print(d.answer())"_s); }

    void uninstall() const
    {
        const CliRun undo = runCli({u"undo"_s, u"--last"_s});
        TW_VERIFY_EXIT(undo, 0);
        TW_VERIFY_CONTAINS(answer(), u"No module named 'small_macro_demo'");
    }

    RealTorch m_torch;
    QString m_failedBuild;

private slots:
    void smallMacroIsDiagnosed()
    {
        const CliRun failed = build({u"--no-precautions"_s});
        TW_VERIFY_EXIT(failed, 1);
        QCOMPARE(failed.at("/causes/0/id"), u"windows-small-macro");
        QCOMPARE(failed.at("/causes/0/confidence"), u"certain");
        QCOMPARE(failed.at("/causes/1/id"), QString());
        m_failedBuild = failed.at("/id");

        const QStringList log = QString::fromUtf8(readFile(failed.at("/log")).valueOr({})).split(u'\n');
        TW_VERIFY_CONTAINS(log.value(failed.at("/causes/0/evidence/0/line").toInt() - 1),
                           failed.at("/causes/0/evidence/0/text"));
        QCOMPARE(runCli({u"diagnose"_s, failed.at("/log"), u"--json"_s}).at("/causes/0/id"), u"windows-small-macro");
        TW_VERIFY_CONTAINS(runCli({u"report"_s}).output, u"invalid combination of type specifiers");
        TW_VERIFY_CONTAINS(answer(), u"No module named 'small_macro_demo'");
    }

    void defineRepairsIt()
    {
        const CliRun fixed = build({u"--resume"_s, m_failedBuild, u"--fix"_s, u"define-lean-and-mean"_s});
        TW_VERIFY_EXIT(fixed, 0);
        QCOMPARE(fixed.at("/proof"), u"imported");
        QCOMPARE(answer(), u"42");
        QCOMPARE(runCli({u"diagnose"_s, fixed.at("/log"), u"--json"_s}).at("/causes"), u"[]");
        uninstall();
    }

    void patchRepairsItAndUndoRestoresTheHeader()
    {
        const QString header = u"include/c10/cuda/CUDACachingAllocator.h"_s;
        const QByteArray original = readFile(m_torch.path(header)).valueOr({});
        QVERIFY(original.contains("bool small"));
        const CliRun preview =
            runCli({u"fix"_s, u"patch-allocator-header"_s, u"--python"_s, m_torch.python(), u"--dry-run"_s});
        TW_VERIFY_CONTAINS(preview.output, u"\n-  StreamSegmentSize(");
        QCOMPARE(readFile(m_torch.path(header)).valueOr({}), original);

        const CliRun fixed = build({u"--no-precautions"_s, u"--fix"_s, u"patch-allocator-header"_s});
        TW_VERIFY_EXIT(fixed, 0);
        QCOMPARE(answer(), u"42");
        QVERIFY(readFile(m_torch.path(header)).valueOr({}) != original);
        QCOMPARE(readFile(RealTorch::originalPath(header)).valueOr({}), original);

        uninstall();
        QCOMPARE(runCli({u"undo"_s, u"--last"_s}).exitCode, 0);
        QCOMPARE(readFile(m_torch.path(header)).valueOr({}), original);
    }

    void otherMajorVersionIsForeseenAndDiagnosed_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("by the planner") << QStringList() << "blocked";
        QTest::newRow("from torch's own error") << QStringList{u"--no-precautions"_s} << "failed";
    }

    void otherMajorVersionIsForeseenAndDiagnosed()
    {
        QFETCH(QStringList, options);
        const CliRun failed = build(options + QStringList{u"--cuda"_s, RealTorch::otherCuda()});
        TW_VERIFY_EXIT(failed, 1);
        QTEST(failed.at("/outcome"), "outcome");
        QCOMPARE(failed.at("/causes/0/id"), u"cuda-version-mismatch");
    }

    void autoFixSwitchesCudaAndThenDefines()
    {
        const CliRun fixed = build({u"--cuda"_s, RealTorch::otherCuda(), u"--no-precautions"_s, u"--auto-fix"_s});
        TW_VERIFY_EXIT(fixed, 0);
        QCOMPARE(fixed.at("/fixesTried"), uR"(["switch-cuda","define-lean-and-mean"])");
        QCOMPARE(answer(), u"42");
    }

    void precautionAvoidsIt()
    {
        const CliRun built = build({u"--from-source"_s});
        TW_VERIFY_EXIT(built, 0);
        QCOMPARE(built.at("/fixesTried"), u"[]");
        QCOMPARE(built.at("/wheelOrigin"), u"built");
    }

    void trialIsRunOnce()
    {
        const QStringList doctor{u"doctor"_s, u"--python"_s, m_torch.python(), u"--trial"_s};
        TW_VERIFY_CONTAINS(runCli(doctor).output, u"[good   ] Trial compile");
        const QStringList passes = filesIn(dataPath(u"cache/trials"_s), u"*"_s);
        QCOMPARE(passes.size(), 1);
        // Another trial would write this file anew.
        writeOrAbort(passes.first(), "first");
        TW_VERIFY_CONTAINS(runCli(doctor).output, u"[good   ] Trial compile");
        QCOMPARE(readFile(passes.first()).valueOr({}), "first");
    }

    void checkFindsWhatAnUpdateBroke()
    {
        const QStringList check{u"check"_s, u"--python"_s, m_torch.python(), u"--json"_s};
        QCOMPARE(runCli(check).exitCode, 0);

        // What an update does to an extension: a symbol that it needs is gone, and torch has another version.
        const QString site = sitePackagesOf(m_torch.python());
        const QString module = filesIn(site + u"/small_macro_demo"_s, u"*.so"_s).value(0);
        writeOrAbort(module, readFile(module).valueOr({}).replace("CUDACachingAllocator9allocator",
                                                                  "CUDACachingAllocator9allocat0r"));
        const QString version = site + u"/torch/version.py"_s;
        writeOrAbort(version, readFile(version).valueOr({}).replace("2.10.0", "2.10.1"));

        const CliRun broken = runCli(check);
        TW_VERIFY_EXIT(broken, 1);
        TW_VERIFY_CONTAINS(broken.output, u"torch-abi-mismatch");
        TW_VERIFY_CONTAINS(broken.output, u"torch was 2.10.0");
        QCOMPARE(broken.at("/wayBack/fixes/0/id"), u"restore-torch");

        const CliRun rebuilt = runCli(check + QStringList{u"--rebuild"_s});
        TW_VERIFY_EXIT(rebuilt, 0);
        QCOMPARE(answer(), u"42");
    }
};

TW_TEST(FoundingTest)
#include "tst_founding.moc"
