#include "core/build/proof.h"
#include "core/platform/system.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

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
