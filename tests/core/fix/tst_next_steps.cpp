#include "core/build/offers.h"
#include "core/journal/journal.h"
#include "core/packages/packages.h"
#include "core/platform/files.h"
#include "core/storage/storage.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

/// What is offered once a package is installed. pip is real, and "torch" is a tiny stand-in.
class NextStepsTest : public QObject
{
    Q_OBJECT

    static constexpr QStringView nightly = u"2.12.0.dev20260301+cu130";

    static FixContext portable(const Scratch &scratch)
    {
        FixContext context = windowsContext();
        context.machine.pythons.first().prefix = scratch.path(u"python_embeded"_s);
        return context;
    }

    static Result<QString> installTorch(const Environment &environment, const QString &torch, const QString &vision)
    {
        const Files files{{u"torch/version.py"_s, "# " + torch.toUtf8()}, {u"torch/lib/c10 é.dll"_s, torch.toUtf8()}};
        const QStringList wheels{environment.wheel(u"torch"_s, torch, files),
                                 environment.wheel(u"torchvision"_s, vision)};
        return installWheels({.python = environment.python(), .wheels = wheels, .mayReplaceTorch = true});
    }

    static FixContext withTorchFolder(const Environment &environment)
    {
        FixContext context = environment.context();
        Python &python = context.machine.pythons.first();
        python.torch.folder = python.sitePackages + u"/torch"_s;
        return context;
    }

private slots:
    void copiesTheLauncher_data()
    {
        QTest::addColumn<QByteArray>("launcher");
        QTest::addColumn<QByteArray>("copy");
        const auto row = [](const char *name, const QByteArray &launcher, const QByteArray &copy) {
            QTest::newRow(name) << launcher << copy;
        };
        row("as it comes", ".\\python_embeded\\python.exe -s ComfyUI\\main.py --listen\r\npause\r\n",
            ".\\python_embeded\\python.exe -s ComfyUI\\main.py --use-sage-attention --listen\r\npause\r\n");
        row("a quoted script", "python \"%~dp0ComfyUI\\main.py\"",
            "python \"%~dp0ComfyUI\\main.py\" --use-sage-attention");
        row("another attention, which ComfyUI would refuse beside it",
            "python main.py --use-pytorch-cross-attention --fast\n", "python main.py --use-sage-attention --fast\n");
        row("a comment in a code page", "@REM \xc6\xf4\xb6\xaf main.py --use-sage-attention\npython main.py\n",
            "@REM \xc6\xf4\xb6\xaf main.py --use-sage-attention\npython main.py --use-sage-attention\n");
    }

    void copiesTheLauncher()
    {
        QFETCH(QByteArray, launcher);
        const FreshHome home;
        const Scratch scratch;
        scratch.write(u"run_nvidia_gpu.bat"_s, launcher);
        const Files before = snapshot(scratch.path());
        const FixInfo fix = fixNamed(u"add-sage-launcher"_s);
        const Result<FixOutcome> made = applyFix(fix, portable(scratch));
        TW_VERIFY_OK(made);
        QTEST(scratch.read(u"run_nvidia_gpu_sage_attention.bat"_s), "copy");
        QVERIFY(previewFix(fix, portable(scratch)).valueOr({}).alreadyApplied);
        TW_VERIFY_OK(undoChange(made->changeId));
        QCOMPARE(firstDifference(snapshot(scratch.path()), before), QString());
    }

    void offers_data()
    {
        QTest::addColumn<QString>("package");
        QTest::addColumn<QString>("torch");
        QTest::addColumn<QByteArray>("launcher");
        QTest::addColumn<QString>("offered");
        const auto row = [](const char *name, const char *package, QStringView torch, const char *launcher,
                            const char *offered) {
            QTest::newRow(name) << package << torch.toString() << QByteArray(launcher) << offered;
        };
        row("portable ComfyUI", "sageattention", u"2.10.0+cu128", "python main.py", "add-sage-launcher");
        row("it has the option", "sageattention", u"2.10.0+cu128", "python main.py --use-sage-attention", "");
        row("an unknown launcher", "sageattention", u"2.10.0+cu128", "call other.bat", "");
        row("another package", "torchvision", u"2.10.0+cu128", "python main.py", "");
        row("a nightly", "torchvision", nightly, "", "archive-torch");
    }

    void offers()
    {
        QFETCH(QString, package);
        QFETCH(QString, torch);
        QFETCH(QByteArray, launcher);
        const FreshHome home;
        const Scratch scratch;
        scratch.write(u"run_nvidia_gpu.bat"_s, launcher);
        scratch.write(u"torch/version.py"_s, torch.toUtf8());
        BuildRecord record{.source = package, .machine = portable(scratch).machine, .installChange = u"1"_s};
        record.machine.pythons.first().packages.insert(u"torch"_s, torch);
        record.machine.pythons.first().torch.folder = scratch.path(u"torch"_s);
        record.outcome = BuildRecord::Outcome::Failed;
        QVERIFY(offerNextSteps(record, knowledge()).isEmpty());
        record.outcome = BuildRecord::Outcome::Succeeded;
        QStringList ids;
        for (const FixOffer &offer : offerNextSteps(record, knowledge()))
            ids << offer.fix.id;
        QTEST(ids.join(u' '), "offered");
    }

    void anArchivedNightlyComesBackWithoutTheIndex()
    {
        const Environment environment;
        TW_VERIFY_OK(installTorch(environment, nightly.toString(), u"0.27.0a0"_s));
        const FixContext then = withTorchFolder(environment);
        const QString folder = then.machine.pythons.first().torch.folder;
        const Files before = snapshot(folder);
        const FixInfo archive = fixNamed(u"archive-torch"_s);
        TW_VERIFY_OK(applyFix(archive, then));
        QVERIFY(previewFix(archive, then).valueOr({}).alreadyApplied);

        // Without its backups, this is as if another program had updated torch.
        TW_VERIFY_OK(installTorch(environment, u"2.12.1+cu130"_s, u"0.27.1"_s));
        TW_VERIFY_OK(discardBackups());
        TW_VERIFY_CONTAINS(errorOf(previewFix(archive, then)), u"lacks torch 2.12.0.dev"_s);
        TW_VERIFY_OK(applyFix(fixNamed(u"restore-torch"_s), environment.context()));
        QCOMPARE(firstDifference(snapshot(folder), before), QString());
        QCOMPARE(environment.run(u"import torchvision; print(torchvision.version)"_s), u"0.27.0a0"_s);
        QVERIFY(environment.server.requests().isEmpty());
        QVERIFY(clearStorage(u"torch"_s).valueOr(0) > 0);
    }

    void aDamagedTorchIsNotArchived()
    {
        const Environment environment;
        TW_VERIFY_OK(installTorch(environment, nightly.toString(), u"0.27.0a0"_s));
        const FixContext context = withTorchFolder(environment);
        TW_VERIFY_OK(removePath(context.machine.pythons.first().torch.folder + u"/lib"_s));
        const FixInfo archive = fixNamed(u"archive-torch"_s);
        TW_VERIFY_CONTAINS(errorOf(applyFix(archive, context)), u"are missing"_s);
        QVERIFY(!previewFix(archive, context).valueOr({}).alreadyApplied);
    }
};

TW_TEST(NextStepsTest)
#include "tst_next_steps.moc"
