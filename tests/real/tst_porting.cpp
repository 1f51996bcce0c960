#include "tests/support/programs.h"
#include "tests/support/real_torch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

/// An extension in the style of 2019, with real torch and nvcc.
class PortingTest : public QObject
{
    Q_OBJECT

    CliRun build(const QStringList &options) const
    {
        return runCli(
            QStringList{u"build"_s, m_source, u"--python"_s, m_torch.python(), u"--arch"_s, u"8.6"_s, u"--json"_s}
            + options);
    }

    RealTorch m_torch;
    QString m_source = sourcePath(u"tests/real/old-extension"_s);

private slots:
    void failsAsItIs()
    {
        const CliRun failed = build({u"--no-precautions"_s});
        TW_VERIFY_EXIT(failed, 1);
        QCOMPARE(failed.at("/causes/0/id"), u"torch-api-removed");
        const Scratch scratch;
        QVERIFY(runCli({u"report"_s, failed.at("/id"), u"--save-patch"_s, scratch.path(u"a.patch"_s)}).exitCode != 0);
    }

    void buildsAtTheFirstAttemptAndGivesItsPatch()
    {
        const CliRun built = build({});
        TW_VERIFY_EXIT(built, 0);
        QCOMPARE(built.at("/fixesTried"), u"[]");
        QCOMPARE(evaluate(m_torch.python(), u"import torch, old_style_demo as d; print(d.blocks(129))"_s), u"3");

        const Scratch scratch;
        const QString patch = scratch.path(u"a.patch"_s);
        const CliRun saved = runCli({u"report"_s, built.at("/id"), u"--save-patch"_s, patch});
        TW_VERIFY_EXIT(saved, 0);
        runOrAbort({u"cp"_s, {u"-r"_s, m_source, scratch.path(u"copy"_s)}});
        runOrAbort({u"git"_s, {u"apply"_s, patch}, scratch.path(u"copy"_s)});
        TW_VERIFY_CONTAINS(QString::fromUtf8(scratch.read(u"copy/src/blocks.cu"_s)), u"at::ceil_div(count"_s);
    }
};

TW_TEST(PortingTest)
#include "tst_porting.moc"
