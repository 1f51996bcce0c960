#include "core/build/proof.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/zip.h"

#include <QStandardPaths>

using namespace tw;
using namespace tw::test;

class ImportsTest : public QObject
{
    Q_OBJECT

private slots:
    void libraryOfOperatorsNeedOnlyLoad_data()
    {
        QTest::addColumn<QByteArray>("package");
        QTest::addColumn<QByteArray>("result");
        QTest::addColumn<bool>("passes");
        QTest::newRow("it loads") << QByteArray() << "nullptr"_ba << true;
        QTest::newRow("it lacks a symbol") << QByteArray() << "absent()"_ba << false;
        QTest::newRow("its package needs it as a module") << "from . import _C"_ba
                                                          << "nullptr"_ba << false;
    }

    void libraryOfOperatorsNeedOnlyLoad()
    {
        const QString compiler = QStandardPaths::findExecutable(u"g++"_s);
        if (onWindows || compiler.isEmpty())
            QSKIP("This needs g++ on Linux.");
        QFETCH(QByteArray, package);
        QFETCH(QByteArray, result);
        const Scratch scratch;
        scratch.write(u"demo/__init__.py"_s, package);
        scratch.write(u"ops.cpp"_s, "void *absent(); extern \"C\" void *PyInit__C() { return " + result + "; }");
        runOrAbort({compiler, {u"-shared"_s, u"-fPIC"_s, u"ops.cpp"_s, u"-odemo/_C.so"_s}, scratch.path()});
        BuildLog log(Knowledge::load(), {}, {});
        const CompiledPackage demo{.modules = {u"demo"_s, u"demo._C"_s}};
        QTEST(!testImport(plainPython(), demo, log, scratch.path()).setback, "passes");
    }

    void noticesAnotherCopyInTheWay_data()
    {
        QTest::addColumn<QString>("stray");
        QTest::addColumn<bool>("isInTheWay");
        QTest::newRow("a package in place of a module") << "site/demo/ops/__init__.py" << true;
        QTest::newRow("an earlier folder of the path") << "first/demo/__init__.py" << true;
        QTest::newRow("a module that nothing replaces") << "site/demo/dropped.py" << false;
        QTest::newRow("a module that loses to the package") << "site/demo.py" << false;
    }

    void noticesAnotherCopyInTheWay()
    {
        QFETCH(QString, stray);
        QFETCH(bool, isInTheWay);
        const Scratch scratch;
        const QString python = makeVenv(scratch.path(u"venv"_s));
        const QString base = sitePackagesOf(python) + u'/';
        writeOrAbort(base + u"folders.pth"_s, "first\nsite\n");
        writeOrAbort(base + u"site/My_Demo-1.0.dist-info/RECORD"_s, "demo/__init__.py,,\ndemo/ops.py,,\n");
        writeOrAbort(base + u"site/demo/__init__.py"_s);
        writeOrAbort(base + u"site/demo/ops.py"_s);
        writeOrAbort(base + stray, "old = True\n");
        BuildLog log(Knowledge::builtIn(), {}, {});
        const CompiledPackage demo{.name = u"my-demo"_s, .version = u"1.0"_s, .modules = {u"demo"_s}};
        const StepResult setback = testImport(python, demo, log).setback;
        QCOMPARE(setback.has_value(), isInTheWay);
        if (!isInTheWay)
            return;
        const Finding finding = setback->diagnosis.causes.value(0);
        QCOMPARE(finding.id, u"old-copy-imported"_s);
        QCOMPARE(finding.evidence.value(0).text, nativePath(base + stray));
        QVERIFY(!Knowledge::builtIn().describe(finding).fixes.isEmpty());
    }

    void aWheelsRequirementsAreThoseThatApplyHere()
    {
        const Scratch scratch;
        const QByteArray metadata = "Requires-Dist: Always_One[x] (>=1)\nRequires-Dist: here; python_version >= '3'\n"
                                    "Requires-Dist: there; os_name == 'other'\nRequires-Dist: docs; extra == 'docs'\n";
        const QString wheel = scratch.write(u"demo-1-py3-none-any.whl"_s, wheelBytes(u"demo"_s, u"1"_s, {}, metadata));
        const Result<CompiledPackage> package = inspectWheel(plainPython(), wheel, {});
        TW_VERIFY_OK(package);
        QCOMPARE(package->requirements, (QStringList{u"always-one"_s, u"here"_s}));
    }

    void missingAreThoseAbsentOrOfAnotherVersion()
    {
        const Scratch scratch;
        const QString python = makeVenv(scratch.path(u"venv"_s));
        writeOrAbort(sitePackagesOf(python) + u"/there-2.0.dist-info/METADATA"_s,
                     "Name: there\nRequires-Dist: unheeded\nRequires-Dist: helper>=2; extra == 'fast'\n");
        const QByteArray metadata =
            "Requires-Dist: Absent_One[x] (>=1)\nRequires-Dist: there<2\nRequires-Dist: no sense\n"
            "Requires-Dist: there[fast]>=2\nRequires-Dist: other; os_name == 'other'\n"
            "Requires-Dist: far @ https://example.invalid/far.zip\n";
        const QString wheel = scratch.write(u"demo-1-py3-none-any.whl"_s, wheelBytes(u"demo"_s, u"1"_s, {}, metadata));
        QCOMPARE(valueOrAbort(inspectWheel(python, wheel, {})).missing.join(u'|'),
                 u"absent-one[x]>=1|there<2|far @ https://example.invalid/far.zip|helper>=2"_s);
    }

    void onlyTheCudaOneOfTwinsIsLoaded()
    {
        const Scratch scratch;
        scratch.write(u"demo/_ops_cpu.py"_s, "raise RuntimeError('registered twice')");
        scratch.write(u"demo/_ops_cuda.py"_s, {});
        BuildLog log(Knowledge::load(), {}, {});
        const auto passes = [&](const QStringList &modules) {
            return !testImport(plainPython(), {.modules = modules}, log, scratch.path()).setback;
        };
        QVERIFY(passes({u"demo._ops_cpu"_s, u"demo._ops_cuda"_s}));
        QVERIFY(!passes({u"demo._ops_cpu"_s}));
    }
};

TW_TEST(ImportsTest)
#include "tst_imports.moc"
