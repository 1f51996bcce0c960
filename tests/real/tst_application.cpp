#include "tests/support/projects.h"
#include "tests/support/real_torch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class ApplicationTest : public QObject
{
    Q_OBJECT

private slots:
    void aBinaryForAnotherTorchIsReplacedWhoeverInstalledIt()
    {
        const RealTorch torch;
        const Scratch scratch;
        const QString site = sitePackagesOf(torch.python());
        const QString code =
            scratch.write(u"a.c"_s, "void _ZN3c104goneEv(void); void PyInit__C(void) { _ZN3c104goneEv(); }");
        for (const QString &name : {u"diso"_s, u"mystery"_s}) {
            pretendInstalled(torch.python(), name, u"0.1"_s);
            writeOrAbort(u"%1/%2-0.1.dist-info/RECORD"_s.arg(site, name),
                         u"%1/__init__.py,,\n%1/_C.so,,\n"_s.arg(name).toUtf8());
            runOrAbort({u"gcc"_s,
                        {u"-shared"_s, u"-fPIC"_s, code, u"-o"_s, u"%1/%2/_C.so"_s.arg(site, name),
                         u"-Wl,--no-as-needed"_s, u"-L"_s + torch.path(u"lib"_s), u"-lc10"_s}});
        }
        const Setup setup = valueOrAbort(
            planSetup({.target = writeStandInComfyUi(scratch, {}), .python = torch.python()}, Knowledge::builtIn()));
        QCOMPARE(itemNamed(setup, u"diso"_s).action(), SetupAction::Build);
        TW_VERIFY_CONTAINS(itemNamed(setup, u"diso"_s).reason.text(), u"built for a different PyTorch");
        QCOMPARE(itemNamed(setup, u"mystery"_s).action(), SetupAction::Manual);
    }
};

TW_TEST(ApplicationTest)
#include "tst_application.moc"
