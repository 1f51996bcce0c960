#include "core/store/store.h"
#include "tests/support/suite.h"
#include "tests/support/workshop.h"

using namespace tw;
using namespace tw::test;

/// An earlier wheel is taken exactly when a build would make the same one.
class WheelReuseTest : public QObject
{
    Q_OBJECT

    QString originOfBuild(const QString &source, const Choices &choices = {}) const
    {
        return buildOrAbort({.source = source, .python = m_shop->python, .choices = choices, .install = false})
            .wheelOrigin;
    }

    void writeRecipeWith(const QByteArray &adjustments) const
    {
        const Json rule = {{"adjustments", valueOrAbort(parseJson(adjustments, {}))}};
        m_shop->writeRecipe(u"demo"_s, {{"rules", Json::array({rule})}});
    }

    std::optional<FreshHome> m_home;
    std::optional<Workshop> m_shop;

private slots:
    void init()
    {
        m_home.emplace();
        m_shop.emplace();
    }

    void callersVariables_data()
    {
        QTest::addColumn<QByteArray>("expression");
        QTest::addColumn<QByteArray>("variable");
        QTest::addColumn<QString>("origin");
        const auto row = [](const char *name, const char *expression, const char *variable, const char *origin) {
            QTest::newRow(name) << QByteArray(expression) << QByteArray(variable) << origin;
        };
        row("a compiler's", "1", "CFLAGS", "built");
        row("nvcc's", "1", "NVCC_PREPEND_FLAGS", "built");
        row("the script's own", "os.getenv('demo_fast')", "demo_fast", "built");
        row("read by a helper", "(lambda name: os.environ.get(name))('DEMO_FAST')", "DEMO_FAST", "built");
        row("put together", "[os.environ.get(f'DEMO_{part}') for part in 'AB']", "DEMO_B", "built");
        row("read by nobody", "1", "SOME_EDITOR_PID", "earlier-build");
        row("a terminal's", "bool(os.getenv('TERM_SESSION_ID'))", "TERM_SESSION_ID", "earlier-build");
        row("the number of jobs", "bool(os.getenv('MAX_JOBS'))", "MAX_JOBS", "earlier-build");
    }

    void callersVariables()
    {
        QFETCH(QByteArray, expression);
        QFETCH(QByteArray, variable);
        const QString source = m_shop->writePackage(u"demo"_s, expression);
        QCOMPARE(originOfBuild(source), u"built"_s);
        const ScopedVariable set(variable.constData(), u"3"_s);
        QTEST(originOfBuild(source), "origin");
        QCOMPARE(originOfBuild(source), u"earlier-build"_s);
    }

    void correctedRecipe_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("a variable") << R"({"setVariables": {"MODE": "a"}})"_ba
                                    << R"({"setVariables": {"MODE": "b"}})"_ba;
        QTest::newRow("a flag") << "{}"_ba
                                << R"({"defines": ["FAST"]})"_ba;
        QTest::newRow("a patch") << "{}"_ba
                                 << R"({"sourcePatches": ["use-ninja"]})"_ba;
    }

    void correctedRecipe()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const QString source = m_shop->writePackage(u"demo"_s);
        writeRecipeWith(before);
        QCOMPARE(originOfBuild(source, {.jobs = 1}), u"built"_s);
        QCOMPARE(originOfBuild(source, {.jobs = 2}), u"earlier-build"_s);
        writeRecipeWith(after);
        QCOMPARE(originOfBuild(source), u"built"_s);
    }

    void correctedPatchIsAppliedToTheNextBuild()
    {
        const QString source = m_shop->writePackage(u"demo"_s, "'unpatched'");
        writeRecipeWith(R"({"sourcePatches": ["demo-value"]})");
        for (const QString &value : {u"old"_s, u"new"_s}) {
            const Json patch = {{"format", 1},
                                {"files", Json::array({"setup.py"})},
                                {"edits", Json::array({Json{{"find", "unpatched"}, {"replace", value}}})},
                                {"done", Json::array({value})}};
            writeOrAbort(dataPath(u"patches/demo-value.json"_s), jsonBytes(patch));
            QVERIFY(buildOrAbort(m_shop->request(source)).succeeded());
            QCOMPARE(m_shop->valueOf(u"demo"_s), value);
        }
    }

    void wheelWithTheUsersOwnFlagsIsNoPlainOne()
    {
        const QString source = m_shop->writePackage(u"demo"_s);
        QCOMPARE(originOfBuild(source, {.adjustments = {.defines = {u"FAST"_s}}}), u"built"_s);
        QCOMPARE(originOfBuild(source), u"built"_s);
    }

    void wheelThatNeededAFixSparesTheSameFailure()
    {
        const QString source = m_shop->writePackage(u"demo"_s, "os.environ['DEMO_FIXED']");
        BuildRequest retry = retryRequest(buildOrAbort(m_shop->request(source)), {});
        retry.choices.adjustments.setVariables.insert(u"DEMO_FIXED"_s, u"1"_s);
        QVERIFY(buildOrAbort(retry).succeeded());
        QCOMPARE(originOfBuild(source), u"earlier-build"_s);
    }
};

TW_TEST(WheelReuseTest)
#include "tst_wheel_reuse.moc"
