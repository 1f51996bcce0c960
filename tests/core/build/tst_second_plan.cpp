#include "core/build/offers.h"
#include "tests/support/mirrors.h"
#include "tests/support/suite.h"
#include "tests/support/workshop.h"

using namespace tw;
using namespace tw::test;

/// A source that can be looked at only once it has been fetched. This Python has no torch.
class SecondPlanTest : public QObject
{
    Q_OBJECT

    static QString writeArchive(const Workshop &shop, const QByteArray &pyproject, const QByteArray &prelude = {})
    {
        return shop.scratch.write(
            u"paper.zip"_s,
            zipBytes(
                {{u"paper/README.md"_s, {}},
                 {u"paper/lib/ops/pyproject.toml"_s, pyproject},
                 {u"paper/lib/ops/ops.py"_s, "VALUE = 'built'"},
                 {u"paper/lib/ops/setup.py"_s,
                  prelude + "\nfrom setuptools import setup\nsetup(name='ops', version='1', py_modules=['ops'])"}}));
    }

private slots:
    void needsOnlyWhatItsFilesShow()
    {
        const FreshHome home;
        const Workshop shop;
        const BuildRequest request = shop.request(writeArchive(shop, {}));
        const BuildRecord record = buildOrAbort(request);
        QVERIFY2(record.succeeded(), qPrintable(buildSummary(record)));
        QCOMPARE(record.attempts.size(), 1);
        QCOMPARE(shop.valueOf(u"ops"_s), u"built"_s);
        QCOMPARE(buildOrAbort(request).wheelOrigin, u"earlier-build"_s);
    }

    void isBlockedByWhatItDoesNeed()
    {
        const FreshHome home;
        const Workshop shop;
        const BuildRecord record = buildOrAbort(shop.request(writeArchive(shop, {}, "import torch")));
        QCOMPARE(record.outcome, BuildRecord::Outcome::Blocked);
        QCOMPARE(record.diagnosis().causes.value(0).id, u"torch-missing"_s);
        QCOMPARE(record.lastAttempt().commands.filter(u"--wheel-dir"_s), QStringList());
    }

    void oneFixAddsAllThatTheBuildLacks()
    {
        const FreshHome home;
        Workshop shop;
        shop.publish(u"hammer"_s);
        shop.publish(u"tongs"_s);
        const QString archive = writeArchive(shop, R"([build-system]
requires = ["setuptools", "hammer", "tongs; python_version >= '3'", "flint; python_version < '3'"]
)",
                                             "import hammer, tongs");
        const BuildRecord blocked = valueOrAbort(loadBuild(buildOrAbort(shop.request(archive)).id));
        const Diagnosis diagnosis = blocked.diagnosis();
        QCOMPARE(diagnosis.causes.size(), 1);
        QCOMPARE(diagnosis.causes.first().evidence.value(0).text, u"This Python lacks hammer, tongs."_s);

        const Knowledge knowledge = Knowledge::load();
        const FixContext context = valueOrAbort(detectFixContext(knowledge, blocked));
        const FixOffer offer = offerFixes(diagnosis.causes.first(), diagnosis.facts, context, knowledge).value(0);
        const BuildRecord record = buildOrAbort(retryWithOffer(blocked, offer));
        QVERIFY2(record.succeeded(), qPrintable(buildSummary(record)));
        QCOMPARE(record.attempts.size(), 2);
    }
};

TW_TEST(SecondPlanTest)

#include "tst_second_plan.moc"
