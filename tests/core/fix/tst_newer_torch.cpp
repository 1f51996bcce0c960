#include "core/knowledge/knowledge.h"
#include "core/packages/packages.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

/// torch 2.90 stands for one that is newer than the tables. pip is real, and the packages are tiny stand-ins.
class NewerTorchTest : public QObject
{
    Q_OBJECT

    /// Lists these versions of one package in the index.
    static void publishAll(Environment &environment, const QString &index, const QString &name,
                           const QStringList &versions)
    {
        QByteArray page = "<!DOCTYPE html>\n";
        for (const QString &version : versions) {
            const QString file = QFileInfo(environment.wheel(name, version)).fileName();
            environment.server.serve(u"/files/"_s + file, environment.wheels.read(file));
            page += "<a href=\"/files/" + QUrl::toPercentEncoding(file) + "\">wheel</a>\n";
        }
        environment.server.serve(index + u'/' + QString(name).replace(u'_', u'-') + u'/',
                                 {page, 200, {{"Content-Type", "text/html"}}});
    }

private slots:
    void previews_data()
    {
        for (const char *name : {"fix", "words", "expected"})
            QTest::addColumn<QString>(name);
        const auto row = [](const char *name, const char *fix, const char *words, const char *expected) {
            QTest::newRow(name) << fix << words << expected;
        };
        row("Triton is called untested", "install-triton-windows", "", "That is untested");
        row("RTX 20 in Python 3.14", "install-triton-windows", "gpu=7.5 python=3.14.0",
            "never made for Python 3.14. Use Python 3.13.");
        row("a pin that torch rules out", "pin-package", "package=setuptools version=75.8.2",
            "Your torch needs setuptools>=77.0.3");
        row("bounds that torch rules out", "pin-package", "package=setuptools version=<70",
            "Your torch needs setuptools>=77.0.3");
        row("bounds that torch narrows", "pin-package", "package=setuptools version=<81", "setuptools<81,>=77.0.3");
        row("any package that torch bounds", "install-package", "package=sympy", "sympy>=1.13,<2");
        row("setuptools for both", "install-setuptools", "", "setuptools<82,>=77.0.3");
        row("setuptools for torch alone", "install-setuptools", "needs=>=90", "setuptools>=90");
        row("a CPU torch keeps its release", "replace-torch", "torch=2.90.1+cpu", "torch==2.90.1+cu");
        row("also in a new environment", "new-environment", "torch=2.90.1+cpu needs=>=90", "pip setuptools>=90");
        row("a working one gives way to a tested one", "new-environment", "python=3.10.11", "torch==2.14.1+cu");
        row("a release that a log asks for", "replace-torch", "version=2.91.0", "torch==2.91.0+cu");
        row("a nightly's companion ends in .0", "install-package", "package=torchvision torch=2.90.0.dev20400101+cu128",
            ".0.dev20400101+cu128");
    }

    void previews()
    {
        QFETCH(QString, fix);
        QFETCH(QString, words);
        QFETCH(QString, expected);
        Facts values;
        for (const QString &word : (u"gpu=8.9 python=3.12.10 torch=2.90.0+cu128 needs=>=77.0.3 "_s + words).split(u' '))
            values.insert(word.section(u'=', 0, 0), word.section(u'=', 1));
        FixContext context = windowsContext();
        context.machine.gpus.first().computeCapability = values.take(u"gpu"_s);
        Python &python = context.machine.pythons.first();
        python.version = values.take(u"python"_s);
        python.packages = {{u"torch"_s, values.take(u"torch"_s)}};
        python.torch = {.requirements = {{u"setuptools"_s, values.take(u"needs"_s)}, {u"sympy"_s, u">=1.13,<2"_s}}};
        const Result<FixPreview> preview = previewFix(fixNamed(fix, values), context);
        TW_VERIFY_CONTAINS(preview ? preview->summary + preview->changes.join(u' ') : errorOf(preview), expected);
    }

    void installsTheNewestTritonNotAboveTorchs()
    {
        Environment environment;
        publishAll(
            environment, u"/simple"_s, u"triton_windows"_s,
            {Knowledge::builtIn().tables().tritonWindows.last().version + u".0"_s, u"3.89.0.post1"_s, u"3.91.0"_s});
        FixContext context = environment.context();
        context.machine.pythons.first().packages.insert(u"torch"_s, u"2.90.0+cu128"_s);
        context.machine.pythons.first().torch.triton = u"3.90.0"_s;
        TW_VERIFY_OK(applyFix(fixNamed(u"install-triton-windows"_s), context));
        QCOMPARE(environment.python().packages.value(u"triton-windows"_s), u"3.89.0.post1"_s);
    }

    void theIndexCorrectsACompanionsNumber_data()
    {
        for (const char *name : {"torch", "index", "listed", "installed"})
            QTest::addColumn<QString>(name);
        const auto row = [](const char *name, const char *torch, const char *index, const QString &listed,
                            const QString &installed) { QTest::newRow(name) << torch << index << listed << installed; };
        const QString known =
            Knowledge::builtIn().tables().companionVersion(u"2.90.0"_s, u"torchvision"_s) + u"+cu191"_s;
        row("the same night", "2.90.0.dev20400102+cu191", "/whl/nightly/cu191",
            u"0.2.0.dev20400101+cu191 0.3.0.dev20400102+cu191 0.4.0.dev20400103+cu191"_s, u"0.3.0.dev20400102+cu191"_s);
        row("the last known", "2.90.0+cu191", "/whl/cu191", known + u" 90.0.0+cu191"_s, known);
        row("or else the next one up", "2.90.0+cu191", "/whl/cu191", u"0.2.0+cu191 91.0.0+cu191 90.0.0+cu191"_s,
            u"90.0.0+cu191"_s);
    }

    void theIndexCorrectsACompanionsNumber()
    {
        QFETCH(QString, torch);
        QFETCH(QString, index);
        QFETCH(QString, listed);
        Environment environment;
        publishAll(environment, index, u"torch"_s, {torch});
        publishAll(environment, index, u"torchvision"_s, listed.split(u' '));
        TW_VERIFY_OK(installWheels({environment.python(), {environment.wheel(u"torchvision"_s, u"0.1.0"_s)}}));
        TW_VERIFY_OK(applyFix(fixNamed(u"replace-torch"_s, {{u"version"_s, torch}}), environment.context()));
        QTEST(environment.python().packages.value(u"torchvision"_s), "installed");
    }
};

TW_TEST(NewerTorchTest)
#include "tst_newer_torch.moc"
