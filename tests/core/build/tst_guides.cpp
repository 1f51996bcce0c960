#include "core/base/json.h"
#include "core/machine/machine_json.h"
#include "core/project/guide.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class GuidesTest : public QObject
{
    Q_OBJECT

    static Machine describedPc(const char *torch, int memoryGiB = 64)
    {
        Json json = Json::parse(R"({"os": "windows", "cores": 8,
            "gpus": [{"name": "RTX 4090", "computeCapability": "8.9", "driver": "596.02"}],
            "msvc": [{"toolset": "14.44.35207", "installation": "C:/VS"}], "windowsSdks": ["10.0.26100.0"],
            "cuda": [{"version": "12.8", "path": "C:/CUDA"}],
            "pythons": [{"executable": "C:/venv/python.exe", "version": "3.12.10", "headers": true,
                         "packages": {"setuptools": "80.9.0", "wheel": "0.45.1", "ninja": "1.11.1"}}]})");
        json["pythons"][0]["packages"]["torch"] = torch;
        json["memoryGiB"] = memoryGiB;
        return *machineFromJson(json, u"test"_s);
    }

    GuideStep walk(const QString &symptom, const Machine &machine, const Facts &answers = {}) const
    {
        return valueOrAbort(walkGuide(symptom, machine, *checkSetup(machine, {}, m_knowledge), answers));
    }

    void followEveryAnswer(const QString &symptom, Facts answers) const
    {
        const GuideStep step = walk(symptom, describedPc("2.8.0+cu128"), answers);
        if (step.question) {
            QVERIFY(step.question->answers.size() >= 2);
            for (const GuideQuestion::Answer &answer : step.question->answers) {
                answers.insert(step.question->id, answer.id);
                followEveryAnswer(symptom, answers);
            }
            return;
        }
        QVERIFY(!step.conclusion.isEmpty());
        QVERIFY(!step.diagnosis.causes.isEmpty() || step.wantsLog || step.conclusion.contains(u"report"));
        for (const Finding &finding : step.diagnosis.causes)
            QVERIFY2(!m_knowledge.describe(finding).fixes.isEmpty(), qPrintable(finding.id));
    }

    Knowledge m_knowledge = Knowledge::load();

private slots:
    void everyPathEndsInAFixALogOrAReport_data()
    {
        QTest::addColumn<QString>("symptom");
        for (const Symptom &symptom : listSymptoms())
            QTest::newRow(qPrintable(symptom.id)) << symptom.id;
    }

    void everyPathEndsInAFixALogOrAReport()
    {
        QFETCH(QString, symptom);
        followEveryAnswer(symptom, {});
    }

    void probesAnswerBeforeAnythingIsAsked_data()
    {
        QTest::addColumn<QString>("symptom");
        QTest::addColumn<QByteArray>("torch");
        QTest::addColumn<int>("memory");
        QTest::addColumn<QString>("cause");
        QTest::newRow("CPU torch") << "worked-yesterday"
                                   << "2.8.0+cpu"_ba << 64 << "torch-cpu-only";
        QTest::newRow("another CUDA") << "will-not-install"
                                      << "2.9.1+cu130"_ba << 64 << "cuda-version-mismatch";
        QTest::newRow("little memory") << "build-freezes"
                                       << "2.8.0+cu128"_ba << 16 << "compiler-out-of-memory";
    }

    void probesAnswerBeforeAnythingIsAsked()
    {
        QFETCH(QString, symptom);
        QFETCH(QByteArray, torch);
        QFETCH(int, memory);
        const GuideStep step = walk(symptom, describedPc(torch.constData(), memory));
        QVERIFY(!step.question);
        QTEST(step.diagnosis.causes.value(0).id, "cause");
    }

    void blockerColoursOnlyItsOwnLine()
    {
        QStringList bad;
        for (const CheckLine &line : checkSetup(describedPc("2.9.1+cu130"), {}, m_knowledge).valueOr({}).lines) {
            if (line.health == Health::Bad)
                bad << line.part;
        }
        QCOMPARE(bad, QStringList{u"cuda"_s});
    }
};

TW_TEST(GuidesTest)
#include "tst_guides.moc"
