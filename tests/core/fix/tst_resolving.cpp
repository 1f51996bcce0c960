#include "core/packages/packages.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/text_rows.h"

#include <algorithm>

using namespace tw;
using namespace tw::test;

/// pip is real. The packages, "torch" among them, are tiny stand-ins on a local index.
class ResolvingTest : public QObject
{
    Q_OBJECT

    /// "demo 2.0: numpy>=2 & helper" is version 2.0 of demo, with two requirements. FILES is the index's folder.
    static QString wheelOf(const Environment &environment, const QString &description)
    {
        const QStringList head = description.section(u':', 0, 0).split(u' ');
        QString metadata = u"Provides-Extra: fast\n"_s;
        for (const QString &need : description.section(u':', 1).split(u'&', Qt::SkipEmptyParts))
            metadata += u"Requires-Dist: %1\n"_s.arg(need.trimmed());
        metadata.replace(u"FILES"_s, environment.server.address(u"/files"_s));
        return environment.wheel(head.first(), head.last(), {}, metadata.toUtf8());
    }

    static void setUp(Environment &environment, const QStringList &installed, const QStringList &published)
    {
        QStringList wheels;
        for (const QString &description : installed)
            wheels << wheelOf(environment, description);
        if (!wheels.isEmpty())
            valueOrAbort(installWheels({.python = environment.python(), .wheels = wheels, .mayReplaceTorch = true}));
        QMap<QString, QStringList> index;
        for (const QString &description : published)
            index[description.section(u' ', 0, 0)] << wheelOf(environment, description);
        for (const QStringList &versions : std::as_const(index))
            environment.publishTogether(versions);
    }

    static QString packagesOf(const Environment &environment)
    {
        const Facts packages = environment.python().packages;
        QStringList listed;
        for (const auto &[name, version] : packages.asKeyValueRange())
            listed << name + u' ' + version;
        return listed.join(u", "_s);
    }

    static qsizetype downloadsOf(const Environment &environment, const QString &package)
    {
        return std::ranges::count_if(environment.server.requests(), [&](const HttpServer::Request &request) {
            return request.target.startsWith(u"/files/%1-"_s.arg(package));
        });
    }

    static Result<FixOutcome> installDemo(const Environment &environment)
    {
        return applyFix(fixNamed(u"install-package"_s, {{u"package"_s, u"demo"_s}}), environment.context());
    }

private slots:
    void fitsAroundWhatIsInstalled_data()
    {
        textColumns({"installed", "published", "result", "unmet"});
        row("an older version fits this torch", "torch 2.8.0+cu128",
            "demo 2.0: torch==2.9.0|demo 1.0: torch==2.8.0|torch 2.9.0", "demo 1.0, torch 2.8.0+cu128", "");
        row("the index has this very torch", "torch 2.8.0", "demo 1.0: torch==2.8.0|torch 2.8.0",
            "demo 1.0, torch 2.8.0", "");
        row("a nightly torch", "torch 2.9.0.dev20260101+cu128", "demo 2.0: torch>=2.8|demo 1.0|torch 2.8.0",
            "demo 2.0, torch 2.9.0.dev20260101+cu128", "");
        row("an older dependency fits numpy", "numpy 1.0",
            "demo 1.0: helper|helper 2.0: numpy>=2|helper 1.0: numpy|numpy 2.0", "demo 1.0, helper 1.0, numpy 1.0", "");
        row("two dependencies bound a third", "", "demo 1.0: a & b|a 1.0: c|b 1.0: d|d 1.0: c<2|c 2.0|c 1.0",
            "a 1.0, b 1.0, c 1.0, d 1.0, demo 1.0", "");
        row("installed packages disagree", "a 1.0: numpy>=2|numpy 1.0", "demo 2.0: a|demo 1.0|numpy 2.0",
            "a 1.0, demo 2.0, numpy 1.0", "");
        row("an extra of an installed package", "a 1.0: b; extra == 'fast'", "demo 1.0: a[fast]|a 2.0|b 1.0",
            "a 1.0, b 1.0, demo 1.0", "");
        row("a missing torch stays missing", "",
            "demo 2.0: torch>=2 & torchvision|demo 1.0|torch 2.9.0|torchvision 1.0", "demo 2.0",
            "torch>=2, torchvision");
        row("no version fits", "numpy 1.0", "demo 1.0: helper|helper 1.0: numpy>=2 & a|a 1.0|numpy 2.0",
            "a 1.0, demo 1.0, helper 1.0, numpy 1.0", "numpy>=2");
        row("an upper bound on a missing torchvision", "", "demo 3.0: torchvision<1|demo 0.1", "demo 3.0",
            "torchvision<1");
        row("dependencies disagree among themselves", "", "demo 3.0: a & c>=2|demo 0.1|a 1.0: c<2|c 2.0|c 1.0",
            "a 1.0, c 2.0, demo 3.0", "c<2");
        row("back only as far as torch demands", "torch 2.8.0",
            "demo 3.0: torch>=2.9 & torchvision<1|demo 2.0: torchvision<1|demo 0.1", "demo 2.0, torch 2.8.0",
            "torchvision<1");
        row("a deeper conflict with numpy", "numpy 1.0", "demo 2.0: a|demo 1.0|a 1.0: numpy>=2", "demo 1.0, numpy 1.0",
            "");
        row("torch by its address", "torch 2.8.0",
            "demo 2.0: torch @ FILES/torch-2.9.0-py3-none-any.whl|demo 1.0|torch 2.9.0", "demo 2.0, torch 2.8.0", "");
        row("a deeper need by its address", "", "demo 1.0: a|a 1.0: b @ FILES/b-1.0-py3-none-any.whl|b 1.0",
            "a 1.0, demo 1.0", "b");
        row("torch by its address, beside a conflict", "numpy 1.0",
            "demo 1.0: a & torch @ FILES/torch-2.9.0-py3-none-any.whl|a 2.0: numpy>=2|a 1.0|torch 2.9.0",
            "a 1.0, demo 1.0, numpy 1.0", "torch");
        row("an address in the older version", "numpy 1.0",
            "demo 2.0: numpy>=2|demo 1.0: b @ FILES/b-1.0-py3-none-any.whl|b 1.0", "demo 1.0, numpy 1.0", "b");
    }

    void fitsAroundWhatIsInstalled()
    {
        QFETCH(QString, installed);
        QFETCH(QString, published);
        Environment environment;
        setUp(environment, installed.split(u'|', Qt::SkipEmptyParts), published.split(u'|'));
        const Result<FixOutcome> outcome = installDemo(environment);
        TW_VERIFY_OK(outcome);
        QTEST(packagesOf(environment), "result");
        QTEST(outcome->message.section(u"asks for "_s, 1).section(u", which"_s, 0, 0), "unmet");
        QCOMPARE(downloadsOf(environment, u"torch"_s), 0);
    }

    void aNeedThatCannotBeHadInstallsNothing_data()
    {
        textColumns({"index"});
        row("of the package", "demo 3.0: triton & a|demo 0.1|a 1.0");
        row("of a dependency", "demo 3.0: a|demo 0.1|a 1.0: triton");
    }

    void aNeedThatCannotBeHadInstallsNothing()
    {
        QFETCH(QString, index);
        Environment environment;
        setUp(environment, {}, index.split(u'|'));
        TW_VERIFY_CONTAINS(errorOf(installDemo(environment)), u"triton");
        QCOMPARE(packagesOf(environment), QString());
    }

    void aConflictDownloadsNothingTwice()
    {
        Environment environment;
        setUp(environment, {u"numpy 1.0"_s}, {u"demo 1.0: a"_s, u"a 2.0: numpy>=2"_s, u"a 1.0"_s});
        TW_VERIFY_OK(installDemo(environment));
        QCOMPARE(downloadsOf(environment, u"demo"_s), 1);
        QCOMPARE(downloadsOf(environment, u"a"_s), 2);
    }

    void keepsTheUsersConstraints_data()
    {
        textColumns({"settings", "variable"});
        row("for every command", "[global]\nconstraint = PINS\n", "");
        row("for pip wheel", "[global]\nconstraint = absent.txt\n[wheel]\nconstraint = PINS\n", "");
        row("of a quiet pip", "[global]\nquiet = 1\nconstraint =\n  PINS\n", "");
        row("in a variable", "[global]\nconstraint = absent.txt\n", "PINS");
    }

    void keepsTheUsersConstraints()
    {
        QFETCH(QString, settings);
        QFETCH(QString, variable);
        Environment environment;
        setUp(environment, {}, {u"demo 1.0: a"_s, u"a 2.0"_s, u"a 1.0"_s});
        environment.server.serve(u"/pins.txt"_s, QByteArray("a<2\n"));
        const QString pins = environment.server.address(u"/pins.txt"_s);
        const ScopedVariable file("PIP_CONFIG_FILE",
                                  environment.wheels.write(u"pip.ini"_s, settings.replace(u"PINS"_s, pins).toUtf8()));
        const ScopedVariable constraint("PIP_CONSTRAINT", variable.replace(u"PINS"_s, pins));
        TW_VERIFY_OK(installDemo(environment));
        QCOMPARE(packagesOf(environment), u"a 1.0, demo 1.0"_s);
    }

    void aNewTorchMovesOnlyWhatItMust()
    {
        Environment environment;
        setUp(environment, {u"torch 2.9.1+cpu"_s, u"sympy 1.0"_s, u"mpmath 1.0"_s, u"jinja 1.0"_s, u"numpy 1.0"_s},
              {u"sympy 2.0: mpmath>=2"_s, u"mpmath 2.0"_s, u"jinja 2.0"_s, u"numpy 2.0"_s});
        environment.publish(wheelOf(environment, u"torch 2.10.0+cu128: sympy>=2 & jinja & numpy>=2"_s),
                            u"/whl/cu128"_s);
        TW_VERIFY_OK(
            applyFix(fixNamed(u"replace-torch"_s, {{u"version"_s, u"2.10.0+cu128"_s}}), environment.context()));
        QCOMPARE(packagesOf(environment), u"jinja 1.0, mpmath 2.0, numpy 1.0, sympy 2.0, torch 2.10.0+cu128"_s);
        QCOMPARE(downloadsOf(environment, u"torch"_s), 1);
    }

    void buildingASourceArchiveDownloadsNoTorch()
    {
        Environment environment;
        setUp(environment, {u"torch 2.8.0"_s}, {u"torch 2.8.0"_s});
        const Files source{
            {u"demo-1.0/pyproject.toml"_s, "[build-system]\nrequires = ['torch']\nbuild-backend = 'x'\n"}};
        environment.publishTogether({environment.wheels.write(u"demo-1.0.zip"_s, zipBytes(source))});
        TW_VERIFY_CONTAINS(errorOf(installDemo(environment)), u"pip failed"_s);
        QVERIFY(downloadsOf(environment, u"demo"_s) > 0);
        QCOMPARE(downloadsOf(environment, u"torch"_s), 0);
    }
};

TW_TEST(ResolvingTest)
#include "tst_resolving.moc"
