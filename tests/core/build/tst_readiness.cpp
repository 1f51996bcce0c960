#include "core/build/offers.h"
#include "core/build/run_time_needs.h"
#include "core/platform/files.h"
#include "tests/support/mirrors.h"
#include "tests/support/stand_in_binary.h"
#include "tests/support/suite.h"
#include "tests/support/workshop.h"
#include "tests/support/zip.h"

using namespace tw;
using namespace tw::test;

/// Whole builds with real pip, of packages that need no compiler.
class ReadinessTest : public QObject
{
    Q_OBJECT

    static QString writeNeedy(Workshop &shop, const QByteArray &code)
    {
        for (const QString &name : {u"first"_s, u"second"_s}) {
            publishWheel(shop.server, u"/simple"_s, name + u"-1-py3-none-any.whl"_s,
                         wheelBytes(name, u"1"_s, {{name + u".py"_s, {}}}));
        }
        shop.scratch.write(u"demo/demo.py"_s, code + "\nVALUE = 1\n");
        shop.scratch.write(u"demo/setup.py"_s, "from setuptools import setup\nsetup(name='demo', version='1', "
                                               "py_modules=['demo'], install_requires=['first', 'second>=1', 'pip'])");
        return shop.scratch.path(u"demo"_s);
    }

private slots:
    void missingRequirementsAreNamedAndOfferedTogether()
    {
        const FreshHome home;
        Workshop shop;
        const BuildRecord record = valueOrAbort(loadBuild(buildOrAbort(shop.request(writeNeedy(shop, {}))).id));
        QVERIFY(record.succeeded() && !record.ready());
        QCOMPARE(record.missingRequirements, (QStringList{u"first"_s, u"second>=1"_s}));
        TW_VERIFY_CONTAINS(buildSummary(record), u"It still needs: first, second>=1.");
        const QList<FixOffer> offers = offerNextSteps(record, Knowledge::builtIn());
        QCOMPARE(offers.size(), 1);
        const FixContext context = fixContextOf(record);
        QCOMPARE(valueOrAbort(resolveNamedFix(offers.first().fix.id, {}, context)).values, offers.first().fix.values);
        TW_VERIFY_OK(applyFix(offers.first().fix, context));
        QVERIFY(shop.isInstalled(u"first"_s) && shop.isInstalled(u"second"_s));
        QVERIFY(offerNextSteps(record, Knowledge::builtIn()).isEmpty());
    }

    void anotherTorchIsMissingOnlyForAWheelFromElsewhere()
    {
        Python python;
        python.packages = {{u"torch"_s, u"2.10.0"_s}, {u"opencv-python-headless"_s, u"4.10"_s}};
        CompiledPackage package{.missing = {u"torch==1.13"_s, u"torchvision"_s, u"opencv-python"_s}};
        QCOMPARE(missingRequirements(Knowledge::builtIn(), python, package), package.missing.first(2));
        package.builtHere = true;
        QCOMPARE(missingRequirements(Knowledge::builtIn(), python, package), QStringList{u"torchvision"_s});
    }

    void aFailedImportOffersAllAndCompilesOnce()
    {
        const FreshHome home;
        Workshop shop;
        const BuildRecord failed = buildOrAbort(shop.request(writeNeedy(shop, "import second, first")));
        QVERIFY(!failed.succeeded() && !shop.isInstalled(u"demo"_s));
        const FixOffer offer =
            offerFixes(failed.diagnosis().causes.value(0), {}, fixContextOf(failed), Knowledge::builtIn()).value(0);
        QCOMPARE(offer.fix.values.value(u"requirements"_s), u"first\nsecond>=1"_s);
        const BuildRecord retried = buildOrAbort(retryWithOffer(failed, offer));
        QVERIFY(retried.ready());
        QCOMPARE(shop.valueOf(u"demo"_s), u"1"_s);
        QCOMPARE(retried.lastAttempt().commands, QStringList());
    }

    void setupPyFindsAModuleInTheFolderAbove()
    {
        const FreshHome home;
        const Workshop shop;
        shop.scratch.write(u"app/LICENSE"_s, {});
        shop.scratch.write(u"app/ops/common_flags.py"_s, "VERSION = '7'");
        shop.scratch.write(u"app/ops/one/demo.py"_s, {});
        shop.scratch.write(u"app/ops/one/setup.py"_s, "from setuptools import setup\nfrom common_flags import VERSION\n"
                                                      "setup(name='demo', version=VERSION, py_modules=['demo'])");
        TW_VERIFY_CONTAINS(buildOrAbort(shop.request(shop.scratch.path(u"app/ops/one"_s))).wheel, u"demo-7-");
    }

    void aWheelForAnotherGpuIsNotInstalled()
    {
        const FreshHome home;
        const Workshop shop;
        shop.scratch.write(u"demo/demo/__init__.py"_s, {});
        shop.scratch.write(u"demo/demo/kernels.dll"_s, standInKernels({u"sm_20"_s}));
        shop.scratch.write(u"demo/setup.py"_s, "from setuptools import setup\nsetup(name='demo', version='1', "
                                               "packages=['demo'], package_data={'demo': ['*.dll']})");
        BuildRequest request = shop.request(shop.scratch.path(u"demo"_s));
        request.choices.architectures = {u"8.6"_s};
        const BuildRecord record = buildOrAbort(request);
        QCOMPARE(record.diagnosis().causes.value(0).id, u"no-kernel-image"_s);
        QCOMPARE(record.lastAttempt().stage, Stage::Install);
        QVERIFY(!shop.isInstalled(u"demo"_s));
    }
};

TW_TEST(ReadinessTest)
#include "tst_readiness.moc"
