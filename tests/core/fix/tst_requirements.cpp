#include "core/base/json.h"
#include "core/machine/detect.h"
#include "core/machine/machine_json.h"
#include "core/packages/wheel_match.h"
#include "core/plan/plan.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

/// A recipe's requirements, from the probe of a real Python to the plan. The packages in it are only metadata.
class RequirementsTest : public QObject
{
    Q_OBJECT

    static void addPackages(const Environment &environment)
    {
        const QString site = environment.python().sitePackages;
        writeOrAbort(site + u"/demo-26.4.dist-info/METADATA"_s,
                     "Name: demo\nVersion: 26.4\nRequires-Dist: unheeded\nRequires-Dist: early; extra == 'met'\n"
                     "Requires-Dist: helper>=2; extra == 'fast'\nRequires-Dist: demo[all,fast]; extra == 'all'\n");
        writeOrAbort(site + u"/early-2.0rc1.dist-info/METADATA"_s, "Name: early\nVersion: 2.0rc1\n");
        writeOrAbort(site + u"/tagged-1.0.dist-info/METADATA"_s, "Name: tagged\nVersion: 1.0+cu128\n");
        writeOrAbort(site + u"/zipped-3.0.egg"_s, zipBytes({{u"EGG-INFO/PKG-INFO"_s, "Name: zipped\nVersion: 3.0\n"}}));
        writeOrAbort(site + u"/easy-install.pth"_s, "./zipped-3.0.egg\n");
    }

    static Knowledge withRecipeThatNeeds(const QString &requirement)
    {
        const Scratch folder;
        const Json rule{{"buildRequires", Facts{{requirement, {}}}}, {"runRequires", QStringList{requirement}}};
        folder.write(u"recipes/needy.json"_s, jsonBytes({{"format", 1},
                                                         {"id", "needy"},
                                                         {"source", {{"pypi", "needy"}}},
                                                         {"needsTorch", false},
                                                         {"needsCuda", false},
                                                         {"needsCompiler", false},
                                                         {"rank", 0},
                                                         {"rules", Json::array({rule})}}));
        return Knowledge::builtIn().withFolder(folder.path());
    }

    /// Through JSON, as in a build's record.
    static Machine detected(const Environment &environment, const Knowledge &knowledge)
    {
        const Result<Machine> machine =
            detectMachine({.python = environment.python().executable}, {}, {.knowledge = knowledge});
        return valueOrAbort(machineFromJson(machineToJson(valueOrAbort(machine)), {}));
    }

    /// What the blockers ask to install. The plan must name the same as missing at run time.
    static QString lacking(const Knowledge &knowledge, const Machine &machine)
    {
        const Plan plan = valueOrAbort(makePlan(knowledge, machine, knowledge.recipeBook().recipes.first(), {}));
        QStringList asked;
        for (const Blocker &blocker : plan.blockers)
            asked << blocker.values.value(u"package"_s, blocker.id) + blocker.values.value(u"version"_s);
        return asked == plan.missingAtRunTime ? asked.join(u' ')
                                              : asked.join(u' ') + u" against "_s + plan.missingAtRunTime.join(u' ');
    }

private slots:
    void areReadAsPipReadsThem_data()
    {
        textColumns({"requirement", "probed", "described"});
        row("compatible", "demo~=26.0", "", "");
        row("not compatible", "demo~=25.0", "demo~=25.0", "");
        row("above a short bound", "demo>26", "", "");
        row("not within a short bound", "demo<=26", "demo<=26", "demo<=26");
        row("a series", "Demo == 25.*", "demo==25.*", "demo==25.*");
        row("an extra that is met", "demo[met]>=20", "", "");
        row("an extra that is not", "demo[all]", "helper>=2", "");
        row("an extra of what is missing", "absent[x]>=1", "absent>=1", "absent>=1");
        row("a marker that does not apply", "absent; os_name == 'other'", "", "");
        row("a marker that applies", "absent; python_version >= '3'", "absent", "");
        row("a pre-release comes before its release", "early>=2.0", "early>=2.0", "");
        row("and after earlier ones", "early>=1.9", "", "");
        row("any local version", "tagged==1.0", "", "");
        row("another local version", "tagged==1.0+cpu", "tagged==1.0+cpu", "");
        row("an egg", "zipped>=3", "", "");
        row("no requirement at all", "demo is wanted; please", "", "");
    }

    void areReadAsPipReadsThem()
    {
        QFETCH(QString, requirement);
        const Environment environment;
        addPackages(environment);
        const Knowledge knowledge = withRecipeThatNeeds(requirement);
        QCOMPARE(knowledge.problems(), QStringList());
        Machine machine = detected(environment, knowledge);
        QTEST(lacking(knowledge, machine), "probed");
        machine.pythons.first().lacking.clear();
        QTEST(lacking(knowledge, machine), "described");
    }

    void aWheelNeedsAPlatformThatPipAccepts()
    {
        const Environment environment;
        Plan plan;
        plan.recipe.distribution = u"demo"_s;
        plan.python = detected(environment, Knowledge::builtIn()).pythons.first();
        const auto fits = [&](const QString &platform) {
            return wheelFits(u"demo-1.0-py3-none-%1.whl"_s.arg(platform), {}, plan);
        };
        QVERIFY(fits(plan.python.platformTag));
        QVERIFY(!fits(u"any"_s));
        QVERIFY(!fits(u"manylinux_9_0_"_s + plan.python.platformTag.section(u'_', 1)));
    }
};

TW_TEST(RequirementsTest)
#include "tst_requirements.moc"
