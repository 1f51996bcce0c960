#include "core/base/json.h"
#include "core/knowledge/knowledge.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class BuildFixesTest : public QObject
{
    Q_OBJECT

    /// A build of a git repository, without precautions, that failed with CUDA 12.8 and MSVC 14.44.
    static FixContext failedBuild()
    {
        FixContext context = windowsContext();
        context.machine.msvc << MsvcToolset{u"14.39.33519"_s, u"C:/VS"_s};
        context.recipe.source = {Source::Kind::Git, u"https://example.invalid/project.git"_s};
        context.choices = {.architectures = {u"7.5"_s}, .jobs = 2, .precautions = false};
        context.failedWith = {u"C:/CUDA/v12.8"_s, u"14.44.35207"_s};
        return context;
    }

    /// All that the builder is told.
    static QString orders(const FixContext &context)
    {
        const Result<Plan> plan = makePlan(context.machine, context.recipe, context.choices);
        if (!plan)
            return errorOf(plan);
        const Json json{planToJson(*plan)["environment"], plan->msvc->toolset, plan->source.ref, plan->sourcePatches};
        return QString::fromStdString(json.dump()).remove(u"\""_s);
    }

    static Error errorWithAction(FixInfo fix, const Json &action)
    {
        fix.scope = FixInfo::Scope::Build;
        fix.action = std::make_shared<const Json>(action);
        return previewFix(fix, {}).error();
    }

private slots:
    void aWheelTakesNoFixForABuild()
    {
        FixContext context = failedBuild();
        const FixInfo fix = knowledge().fix(u"reduce-jobs"_s).value_or(FixInfo());
        TW_VERIFY_OK(previewFix(fix, context));
        context.recipe.source = {Source::Kind::Wheel, u"C:/demo-1-py3-none-any.whl"_s};
        TW_VERIFY_CONTAINS(errorOf(previewFix(fix, context)), u"A wheel holds no source");
    }

    void everyCauseEndsInAFix()
    {
        QCOMPARE(knowledge().problems(), QStringList());
        QVERIFY(!knowledge().causeIds().isEmpty());
        const Facts found{{u"previousTorch"_s, u"2.9.1+cu128"_s}};
        for (const QString &cause : knowledge().causeIds()) {
            // That one names no cause, and offers a web search instead.
            if (cause != u"unknown"_s)
                QVERIFY2(!knowledge().describe({.id = cause, .values = found}).fixes.isEmpty(), qPrintable(cause));
        }
    }

    void everyFixHasStepsAndAKnownAction()
    {
        for (const QString &id : knowledge().fixIds()) {
            const FixInfo fix = fixNamed(id);
            QVERIFY2(!fix.steps.isEmpty(), qPrintable(id));
            QCOMPARE(fix.action == nullptr, fix.scope == FixInfo::Scope::Manual);
            QVERIFY2(!fix.automatic || fix.scope == FixInfo::Scope::Build, qPrintable(id));
            if (!fix.action)
                continue;
            QVERIFY2(!fix.cost.time.isEmpty(), qPrintable(id));
            const Error unknownKind = errorWithAction(fix, {{"kind", "wish"}});
            const Error faultyField = errorWithAction(fix, {{"kind", "adjust"}, {"adjustments", 1}});
            for (const FixContext &context : {failedBuild(), FixContext()}) {
                const Result<FixPreview> preview = previewFix(fix, context);
                QVERIFY2(preview
                             || (preview.error().message != unknownKind.message
                                 && preview.error().nextStep != faultyField.nextStep),
                         qPrintable(errorOf(preview)));
            }
        }
    }

    void changesTheBuildOnce_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("switch-cuda") << "v12.9";
        QTest::newRow("switch-msvc") << "14.39.33519";
        QTest::newRow("reduce-jobs") << "MAX_JOBS:1";
        QTest::newRow("set-architectures") << "TORCH_CUDA_ARCH_LIST:8.9";
        QTest::newRow("switch-ref") << "v2.0";
        QTest::newRow("define-lean-and-mean") << "DWIN32_LEAN_AND_MEAN";
        QTest::newRow("define-use-cuda") << "DUSE_CUDA";
        QTest::newRow("conforming-preprocessor") << "/Zc:preprocessor";
        QTest::newRow("allow-unsupported-compiler") << "-allow-unsupported-compiler";
        QTest::newRow("patch-long-to-int64") << "long-to-int64";
    }

    void changesTheBuildOnce()
    {
        QFETCH(QString, expected);
        const FixInfo fix = fixNamed(QString::fromLatin1(QTest::currentDataTag()), {{u"ref"_s, u"v2.0"_s}});
        FixContext context = failedBuild();
        QVERIFY(!orders(context).contains(expected));
        const Result<FixOutcome> outcome = applyFix(fix, context);
        TW_VERIFY_OK(outcome);
        QCOMPARE(outcome->changeId, QString());
        context.choices = outcome->choices;
        TW_VERIFY_CONTAINS(orders(context), expected);
        QVERIFY(!previewFix(fix, context));
    }

    void setsAChoiceOnce()
    {
        for (const auto &[id, flag] :
             {std::pair(u"short-folder"_s, &Choices::shortFolder), std::pair(u"clean-rebuild"_s, &Choices::cleanBuild),
              std::pair(u"fetch-submodules"_s, &Choices::fetchSubmodules)}) {
            FixContext context = failedBuild();
            context.choices = applyFix(fixNamed(id), context)->choices;
            QVERIFY(context.choices.*flag);
            TW_VERIFY_CONTAINS(errorOf(previewFix(fixNamed(id), context)), u"change nothing"_s);
        }
    }

    void doesNotRepeatAPrecaution()
    {
        FixContext context = failedBuild();
        context.choices.precautions = true;
        TW_VERIFY_CONTAINS(errorOf(previewFix(fixNamed(u"define-lean-and-mean"_s), context)), u"change nothing"_s);
    }

    void tellsAPastedLogFromOurOwnBuild()
    {
        QVERIFY(applyFix(fixNamed(u"rerun-verbose"_s), failedBuild())->rerunVerbose);
        TW_VERIFY_CONTAINS(errorOf(applyFix(fixNamed(u"rerun-verbose"_s), windowsContext())), u"pasted log"_s);
        TW_VERIFY_OK(previewFix(fixNamed(u"build-with-torchwright"_s), windowsContext()));
        QVERIFY(!previewFix(fixNamed(u"build-with-torchwright"_s), failedBuild()));
    }

    void refusesWhatCannotHelp()
    {
        const FixInfo option = fixNamed(u"switch-ref"_s, {{u"ref"_s, u"--orphan"_s}});
        TW_VERIFY_CONTAINS(errorOf(previewFix(option, failedBuild())), u"not a version"_s);
        TW_VERIFY_CONTAINS(errorOf(applyFix(fixNamed(u"update-driver"_s), failedBuild())), u"by hand"_s);
        FixContext archive = failedBuild();
        archive.recipe.source = {Source::Kind::Archive, u"main.zip"_s};
        TW_VERIFY_CONTAINS(errorOf(previewFix(fixNamed(u"fetch-submodules"_s), archive)), u"git URL"_s);
    }
};

TW_TEST(BuildFixesTest)
#include "tst_build_fixes.moc"
