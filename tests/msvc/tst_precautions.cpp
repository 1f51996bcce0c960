#include "tests/msvc/provocation.h"
#include "tests/support/suite.h"

namespace tw::test {

/// The edges of each precaution's range: the plan takes it exactly where the case's source fails without it.
class PrecautionsTest : public QObject
{
    Q_OBJECT

private slots:
    void takenOnlyWhereNeeded_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("torch");
        QTest::addColumn<QString>("cuda");
        QTest::addColumn<bool>("needed");
        const auto row = [](const char *name, const char *torch, const char *cuda, bool needed) {
            QTest::addRow("%s, torch %s, CUDA %s", name, torch, cuda) << name << torch << cuda << needed;
        };
        row("quick/windows-small-macro", "2.9", "13.2", false);
        row("quick/windows-small-macro", "2.16", "13.2", false);
        row("long/autograd-std-ambiguous", "2.9", "13.0", true);
        row("long/autograd-std-ambiguous", "2.16", "13.0", false);
        row("long/cccl-traditional-preprocessor", "2.10", "13.1", false);
        row("long/cccl-traditional-preprocessor", "2.10", "13.5", true);
    }

    void takenOnlyWhereNeeded()
    {
        QFETCH(QString, name);
        QFETCH(QString, torch);
        QFETCH(QString, cuda);
        QFETCH(bool, needed);
        const Provocation provocation(name, {{"torch", torch}, {"cuda", QStringList{cuda}}});
        const QString cause = provocation.fields().string("cause");
        const CliRun bare = provocation.run(u"build"_s, {u"--no-precautions"_s, u"--no-install"_s});
        TW_VERIFY_EXIT(bare, needed ? 1 : 0);
        QCOMPARE(bare.at("/causes/0/id"), needed ? cause : QString());
        QCOMPARE(provocation.run(u"plan"_s).at("/precautions").contains(cause), needed);
    }

    void codeForLinuxIsPortedBeforeTheFirstAttempt()
    {
        const Provocation provocation(u"ports/linux-only"_s);
        const CliRun bare = provocation.run(u"build"_s, {u"--no-precautions"_s, u"--no-install"_s});
        TW_VERIFY_EXIT(bare, 1);
        const CliRun ported = provocation.run(u"build"_s, {u"--no-install"_s});
        TW_VERIFY_EXIT(ported, 0);
    }
};

TW_TEST(PrecautionsTest)

} // namespace tw::test

#include "tst_precautions.moc"
