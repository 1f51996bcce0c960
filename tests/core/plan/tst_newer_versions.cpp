#include "core/knowledge/knowledge.h"
#include "core/packages/wheel_match.h"
#include "core/plan/triton_fit.h"
#include "tests/core/plan/described_machine.h"
#include "tests/support/scratch.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

/// torch 2.90, Triton 3.90, CUDA 19 and Python 3.90 stand for what is newer than the tables, however fresh they are.
class NewerVersionsTest : public QObject
{
    Q_OBJECT

    /// The words "names", "usual" and "needs" give the Triton, the CUDA and the setuptools of torch's metadata.
    static Plan planWithMetadata(const QString &recipe, const QString &words)
    {
        Machine machine = describedMachine(words);
        Python &python = machine.pythons.first();
        python.torch.triton = python.packages.take(u"names"_s);
        python.torch.usualCuda = python.packages.take(u"usual"_s);
        if (python.packages.contains(u"needs"_s))
            python.torch.requirements = {{u"setuptools"_s, python.packages.take(u"needs"_s)}};
        return valueOrAbort(makePlan(machine, builtInRecipe(recipe), {}));
    }

    /// Fills in what a refresh of the tables moves.
    static QString withTableEnds(const QString &text)
    {
        const TorchRelease last = Knowledge::builtIn().tables().torch.last();
        return filled(text, {{u"triton"_s, Knowledge::builtIn().tables().tritonWindows.last().version},
                             {u"python"_s, newestPythonOf(last.python)},
                             {u"tag"_s, u"cu"_s + QString(last.cuda.first()).remove(u'.')}});
    }

    static QString firstFix(const Plan &plan)
    {
        const Blocker blocker = plan.blockers.value(0);
        return (QStringList{blocker.fix} + blocker.values.values()).join(u' ');
    }

private slots:
    void tritonToRunWith_data()
    {
        textColumns({"recipe", "machine", "needed", "verdict"});
        row("torch names a Triton that Windows lacks", "sageattention", "torch=2.90.0+cu128 names=3.90.0",
            "triton-windows>={triton},<3.91", "untested");
        row("torch names none", "sageattention", "torch=2.90.0+cu128", "triton-windows>={triton}", "untested");
        row("SageAttention 3 too", "sageattention3", "gpu=12.0 torch=2.90.0+cu128", "triton-windows>={triton}",
            "untested");
        row("torch names one that exists", "sageattention", "torch=2.90.0+cu128 names=3.6.0", "triton-windows==3.6.*",
            "known");
        row("a nightly lags behind its release", "sageattention", "torch=2.12.0.dev20260301+cu128 names=3.6.0",
            "triton-windows==3.6.*", "known");
        row("a later one is installed", "sageattention", "torch=2.90.0+cu128 names=3.90.0 triton-windows=3.89.0", "",
            "untested");
        row("one past torch's is installed", "sageattention", "torch=2.90.0+cu128 names=3.90.0 triton-windows=3.91.0",
            "triton-windows>={triton},<3.91", "untested");
        row("RTX 20", "sageattention", "gpu=7.5 torch=2.90.0+cu128", "triton-windows==3.2.*", "known");
        row("RTX 20 beside RTX 50", "sageattention", "gpu=7.5,12.0", "triton-windows==3.4.*", "known");
    }

    void tritonToRunWith()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, machine);
        QFETCH(QString, needed);
        const Plan plan = planWithMetadata(recipe, machine);
        QCOMPARE(idsOf(plan.blockers), QString());
        QCOMPARE(plan.missingAtRunTime.join(u' '), withTableEnds(needed));
        QTEST(plan.notes.filter(u"the nearest one is used"_s).isEmpty() ? u"known"_s : u"untested"_s, "verdict");
    }

    void tritonWheel_data()
    {
        textColumns({"machine", "version", "verdict"});
        row("the newest known", "names=3.90.0", "{triton}.0.post1", "fits");
        row("one published since", "names=3.90.0", "3.90.1.post1", "fits");
        row("one past torch's", "names=3.90.0", "3.91.0", "no");
        row("an older one", "names=3.90.0", "3.6.0", "no");
        row("torch names none", "", "3.91.0", "fits");
        row("RTX 20", "gpu=7.5", "3.2.0.post21", "fits");
        row("RTX 20 and the newest", "gpu=7.5", "{triton}.0", "no");
    }

    void tritonWheel()
    {
        QFETCH(QString, machine);
        QFETCH(QString, version);
        const Plan plan = planWithMetadata(u"triton-windows"_s, u"torch=2.90.0+cu128 "_s + machine);
        QCOMPARE(plan.publishers.size(), 1);
        const QString wheel = u"triton_windows-%1-cp312-cp312-win_amd64.whl"_s.arg(withTableEnds(version));
        QTEST(wheelFits(wheel, plan.publishers.first(), plan) ? u"fits"_s : u"no"_s, "verdict");
    }

    void says_data()
    {
        textColumns({"recipe", "machine", "blockers", "text"});
        row("RTX 20 in Python 3.14", "triton-windows", "gpu=7.5 python=3.14.0 torch=2.10.0+cu128",
            "package-version-unavailable", "3.2, which was never made for Python 3.14. Use Python 3.13.");
        row("before SageAttention is compiled", "sageattention", "gpu=7.5 python=3.14.0 torch=2.10.0+cu128",
            "package-version-unavailable", "never made for Python 3.14");
        row("Triton may have come to this Python", "triton-windows", "python=3.90.0 torch=2.90.0+cu128", "",
            "is known for Python 3.90. Use Python 3.");
        row("no torch for this Python", "generic", "python=3.90.0 torch=", "torch-missing",
            "No torch is known for Python 3.90 yet. Use Python {python}.");
        row("the torch on offer is untested", "generic", "torch=2.90.0+cpu", "torch-cpu-only",
            "Install torch 2.90.0+{tag}. torch 2.90.0+{tag} is newer than Torchwright knows, and untested.");
        row("the newest torch that a project knows", "kaolin", "torch=2.90.0+cu128 numpy=2", "",
            "If it does not work, use torch 2.12.1+cu126,");
        row("torch against the project's setuptools", "tiny-cuda-nn", "torch=2.90.0+cu128 needs=>=90 setuptools=91.0",
            "", "asks for setuptools<82, but your torch needs setuptools>=90.");
    }

    void says()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, machine);
        QFETCH(QString, text);
        const Plan plan = planWithMetadata(recipe, machine);
        QTEST(idsOf(plan.blockers), "blockers");
        const Blocker first = plan.blockers.value(0);
        TW_VERIFY_CONTAINS((plan.notes + QStringList{first.detail, first.remedy}).join(u' '), withTableEnds(text));
    }

    void remedy_data()
    {
        textColumns({"recipe", "machine", "fix"});
        row("a CPU torch keeps its release", "generic", "torch=2.90.1", "replace-torch 2.90.1+{tag}");
        row("and gets the CUDA that it names", "generic", "torch=2.90.1 usual=19.1.2", "replace-torch 2.90.1+cu191");
        row("in a newer Python", "generic", "torch=2.90.1+cpu python=3.90.0", "replace-torch 2.90.1+{tag}");
        row("a CPU nightly", "generic", "torch=2.90.0.dev20400101+cpu", "replace-torch 2.90.0.dev20400101+{tag}");
        row("a known release in a newer Python", "generic", "torch=2.9.0+cpu python=3.90.0",
            "replace-torch 2.9.0+cu128");
        row("a later patch is not taken back", "generic", "torch=2.9.90+cpu", "replace-torch 2.9.90+cu128");
        row("a GPU that new releases have dropped", "generic", "gpu=6.1 torch=2.90.0+cpu",
            "new-environment 2.14.1+cu126");
        row("a tested torch before an untested one", "kaolin", "torch= numpy=2", "replace-torch 2.12.1+cu126");
        row("but the user's own release before both", "kaolin", "torch=2.13.0+cpu numpy=2",
            "replace-torch 2.13.0+cu126");
        row("a toolkit that is newer too", "generic", "torch=2.90.0+cu191 cuda=", "install-private-cuda 19.1");
        row("a toolkit for a torch to come, on an old GPU", "pytorch", "gpu=6.1 cuda=", "install-private-cuda 12.6");
        row("or with an old driver", "pytorch", "driver=560.94 cuda=", "install-private-cuda 12.6");
        row("a pin that torch accepts", "kaolin", "torch=2.13.0+cu126 setuptools=84.0 numpy=2",
            "pin-package setuptools 80.9.0");
        row("a pin below what torch's metadata asks", "kaolin", "torch=2.90.0+cu128 needs=>=81 setuptools=84.0 numpy=2",
            "pin-package setuptools <82,>=81");
        row("a pin below what the tables ask", "nvdiffrast", "torch=2.13.0+cu126 setuptools=60.0",
            "pin-package setuptools >=64,>=77.0.3");
    }

    void remedy()
    {
        QFETCH(QString, recipe);
        QFETCH(QString, machine);
        QFETCH(QString, fix);
        QCOMPARE(firstFix(planWithMetadata(recipe, machine)), withTableEnds(fix));
    }

    void theTorchOnOfferHasItsTriton()
    {
        const QString torch = planFor(u"sageattention"_s, u"torch= cuda=13.2"_s).blockers.first().values.first();
        QCOMPARE(chooseTriton(Knowledge::builtIn().tables(), Machine(), torch).series,
                 Knowledge::builtIn().tables().torchRelease(torch).triton);
    }

    void torchvisionIsTheLastKnown()
    {
        QCOMPARE(planFor(u"torchvision"_s, u"torch=2.90.0+cu128"_s).source.ref,
                 u'v'
                     + Knowledge::builtIn().tables().companionVersion(
                         Knowledge::builtIn().tables().torch.last().version, u"torchvision"_s));
    }
};

TW_TEST(NewerVersionsTest)
#include "tst_newer_versions.moc"
