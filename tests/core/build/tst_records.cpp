#include "core/base/language.h"
#include "core/machine/machine_json.h"
#include "core/platform/files.h"
#include "core/report/report.h"
#include "tests/support/suite.h"
#include "tests/support/workshop.h"

using namespace tw;
using namespace tw::test;

class RecordsTest : public QObject
{
    Q_OBJECT

    /// Stores a record as version 1 had it, with these fields, and loads it.
    BuildRecord firstVersion(const Json &fields, const Json &attempt = Json::object()) const
    {
        Json record = {{"format", "torchwright-build"},
                       {"version", 1},
                       {"source", m_shop->writePackage(u"demo"_s)},
                       {"recipe", "generic"},
                       {"name", "demo"},
                       {"outcome", "failed"},
                       {"proof", "none"},
                       {"attempts", Json::array({Json{{"stage", "plan"}, {"log", "attempt-1.log"}}})},
                       {"machine", machineToJson(valueOrAbort(detectFor(m_shop->python)))}};
        record.update(fields);
        record["attempts"][0].update(attempt);
        writeOrAbort(buildFolder(u"old"_s) + u"/build.json"_s, jsonBytes(record));
        return valueOrAbort(loadBuild(u"old"_s));
    }

    /// Torchwright's own sentences in a record.
    static QStringList wordsOf(const BuildRecord &record)
    {
        QStringList words = record.notes + QStringList{buildSummary(record)};
        for (const Finding &finding : record.diagnosis().causes) {
            for (const Evidence &evidence : finding.evidence)
                words << evidence.text;
        }
        return words;
    }

    std::optional<FreshHome> m_home;
    std::optional<Workshop> m_shop;

private slots:
    void init()
    {
        m_home.emplace();
        m_shop.emplace();
    }

    void cleanup() { installLanguage(u"en"_s); }

    void firstVersionOpensWhole()
    {
        const Json cause = {{"id", "build-dependency-missing"},
                            {"confidence", "certain"},
                            {"evidence", Json::array({Json{{"line", 0}, {"text", "It lacks einops."}}})},
                            {"values", {{"package", "einops"}, {"preferredFix", "install-package"}}}};
        const BuildRecord old =
            firstVersion({{"notes", Json::array({"A note."})}},
                         {{"diagnosis", {{"causes", Json::array({cause})}}},
                          {"error", {{"kind", "bad-input"}, {"message", "It failed."}, {"nextStep", "Try again."}}}});
        TW_VERIFY_OK(saveBuild(old));
        for (const BuildRecord &record : {old, valueOrAbort(loadBuild(old.id))}) {
            QCOMPARE(wordsOf(record), (QStringList{u"A note."_s, u"It failed. Try again."_s, u"It lacks einops."_s}));
            QCOMPARE(record.lastAttempt().error->kind, Error::Kind::BadInput);
            const Finding finding = record.diagnosis().causes.first();
            QCOMPARE(finding.preferredFix, u"install-package"_s);
            QCOMPARE(finding.values.keys(), QStringList{u"package"_s});
        }
        QCOMPARE(buildOrAbort(retryRequest(old, {})).attempts.size(), 2);
        QVERIFY(m_shop->isInstalled(u"demo"_s));
    }

    void consentsOfTheFirstVersionAreToldFromWhatItDid_data()
    {
        QTest::addColumn<QString>("origin");
        QTest::addColumn<QString>("change");
        QTest::addColumn<bool>("install");
        QTest::addColumn<bool>("askPublishers");
        QTest::newRow("built and installed") << u"built"_s << u"some-change"_s << true << false;
        QTest::newRow("only built") << u"built"_s << QString() << false << false;
        QTest::newRow("published") << u"Maker"_s << u"some-change"_s << true << true;
    }

    void consentsOfTheFirstVersionAreToldFromWhatItDid()
    {
        QFETCH(QString, origin);
        QFETCH(QString, change);
        const BuildRequest request = rebuildRequest(firstVersion(
            {{"outcome", "succeeded"}, {"wheel", "demo.whl"}, {"wheelOrigin", origin}, {"installChange", change}}));
        QTEST(request.install, "install");
        QTEST(request.askPublishers, "askPublishers");
    }

    void resumingTakesBackWhatTheFirstVersionLeftUntested()
    {
        const QString change = buildOrAbort(m_shop->request(m_shop->writePackage(u"demo"_s))).installChange;
        const BuildRecord old =
            firstVersion({{"outcome", "running"}, {"installChange", change}}, {{"stage", "verify"}});
        TW_VERIFY_CONTAINS(buildSummary(old), change);
        m_shop->writePackage(u"demo"_s, "1 / 0");
        QVERIFY(!buildOrAbort(retryRequest(old, {})).succeeded());
        QVERIFY(!m_shop->isInstalled(u"demo"_s));
    }

    void noTranslatedSentenceIsKept_data()
    {
        QTest::addColumn<QByteArray>("recipe");
        QTest::newRow("a blocker and a publisher's note") << R"({"rules": [{"buildRequires": {"absent": ""}}]})"_ba;
        QTest::newRow("an error") << R"({"wheelOnly": true})"_ba;
    }

    void noTranslatedSentenceIsKept()
    {
        QFETCH(QByteArray, recipe);
        Json fields = valueOrAbort(parseJson(recipe, {}));
        fields["publishers"] = m_shop->publishersOf(u"demo"_s);
        m_shop->writeRecipe(u"demo"_s, fields);
        m_shop->server.serve(u"/simple/demo/"_s, "<a href='other-1.0-py3-none-any.whl'>other</a>"_ba);
        installLanguage(u"de"_s);
        const BuildRecord german = buildOrAbort({.source = u"demo"_s, .python = m_shop->python, .askPublishers = true});
        const QStringList germanWords = wordsOf(german);
        QCOMPARE(wordsOf(valueOrAbort(loadBuild(german.id))), germanWords);
        const QString report = valueOrAbort(renderReport(reportOfBuild(german), {}, Knowledge::load()));
        const QString files = QString::fromUtf8(valueOrAbort(readFile(buildFolder(german.id) + u"/build.json"_s))
                                                + valueOrAbort(readFile(german.lastAttempt().log)));

        installLanguage(u"en"_s);
        const QStringList english = wordsOf(valueOrAbort(loadBuild(german.id)));
        QCOMPARE(wordsOf(inCurrentLanguage(german)), english);
        QVERIFY(english.size() > 1);
        for (const QString &words : germanWords) {
            QVERIFY2(!english.contains(words), qPrintable(words));
            QVERIFY2(!report.contains(words.left(20)), qPrintable(report));
            QVERIFY2(!files.contains(words), qPrintable(words));
        }
    }
};

TW_TEST(RecordsTest)
#include "tst_records.moc"
