#include "core/journal/journal.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class CachesTest : public QObject
{
    Q_OBJECT

private slots:
    void clearsOnlyTheCachesAndUndoes()
    {
        const FreshHome data;
        const Scratch home;
        const ScopedVariable unixHome("HOME", home.path());
        const ScopedVariable windowsHome("USERPROFILE", home.path());
        const ScopedVariable local("LOCALAPPDATA", home.path(u"Local"_s));
        const FixInfo fix = fixNamed(u"clear-kernel-caches"_s);
        home.write(u".triton/tools/ptxas"_s, "no cache");
        QVERIFY(valueOrAbort(previewFix(fix, windowsContext())).alreadyApplied);

        const QStringList kept{home.write(u".triton/cache/AB/attention.cubin"_s, "1"),
                               home.write(u"Local/torch_extensions/py312_cu128/ops/ops.pyd"_s, "2")};
        const Files before = snapshot(home.path());
        const Result<FixOutcome> cleared = applyFix(fix, windowsContext());
        TW_VERIFY_OK(cleared);
        QVERIFY(!QFileInfo::exists(kept[0]) && !QFileInfo::exists(kept[1]));
        QCOMPARE(home.read(u".triton/tools/ptxas"_s), "no cache");
        TW_VERIFY_OK(undoChange(cleared->changeId));
        QCOMPARE(firstDifference(snapshot(home.path()), before), QString());
    }
};

TW_TEST(CachesTest)
#include "tst_caches.moc"
