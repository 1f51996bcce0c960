#include "core/base/json.h"
#include "core/diagnosis/diagnosis_json.h"
#include "tests/core/diagnosis/log_variants.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QRandomGenerator>

using namespace tw;
using namespace tw::test;

class DiagnoserTest : public QObject
{
    Q_OBJECT

    const QString m_error =
        uR"(C:\work\warp\csrc\kernels\warp.cpp(4): fatal error C1083: Cannot open include file: ‘Python.h’: No such file or directory)"_s;
    const QStringList m_cause{u"python-headers-missing"_s};
    Knowledge m_knowledge;

private slots:
    void initTestCase() { m_knowledge = Knowledge::load(); }

    void outcome_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("causes");
        const auto row = [](const char *name, const char *log, const char *causes) {
            QTest::newRow(name) << QByteArray(log) << QString::fromUtf8(causes);
        };
        row("warnings only", "a.cpp(1): warning C4251: 'c10::Error::msg_': error: needs a dll-interface", "");
        row("a probe failed on the way", "probe.c(1): error C2065: 'zap': undeclared\nSuccessfully installed a-1", "");
        row("pip's resolver grumbles", "ERROR: pip's dependency resolver does not currently take into account", "");
        row("an error after a success", "Successfully installed a-1\nKeyError: 'flavour'", "unknown");
        row("a success after many errors",
            "KeyError: 1\nKeyError: 2\nKeyError: 3\nKeyError: 4\nSuccessfully installed a", "");
        row("many errors, a success, and one more",
            "KeyError: 1\nKeyError: 2\nKeyError: 3\nKeyError: 4\nSuccessfully installed a\nKeyError: 5", "unknown");
        row("source in a traceback", "Traceback (most recent call last):\n  raise RuntimeError(\"Error: no\")",
            "log-incomplete");
        row("footers only", "error: command 'C:\\\\cl.exe' failed with exit code 2", "log-incomplete");
        row("cut off while copying", "copying demo\\ops.py -> build\\lib.win-amd64\\demo", "log-incomplete");
        row("cut off after the start", "running bdist_egg\nrunning egg_info", "log-incomplete");
        row("ComfyUI's summary only", "0.1 seconds (IMPORT FAILED): D:\\nodes\\demo", "log-incomplete");
        row("a launcher's footer", "Error: Launcher.Exception: pip install failed with code 1", "log-incomplete");
        row("a full-width colon", "KeyError：'flavour'", "unknown");
        row("cut off while compiling", "running build_ext\n[1/9] cl /c a.cpp", "log-incomplete");
    }

    void outcome()
    {
        QFETCH(QByteArray, log);
        QTEST(causeIdsOf(diagnosed(m_knowledge, log)).join(u' '), "causes");
    }

    void knownOutcomeComesBeforeTheLog()
    {
        QCOMPARE(causeIdsOf(diagnosed(m_knowledge, m_error.toUtf8(), {}, KnownOutcome::Succeeded)), QStringList());
        QCOMPARE(causeIdsOf(diagnosed(m_knowledge, "", {}, KnownOutcome::Failed)), QStringList{u"unknown"_s});
    }

    void unknownShowsTheFirstRealErrorAndSearchesWithoutFolders_data()
    {
        QTest::addColumn<QString>("error");
        QTest::addColumn<QString>("words");
        QTest::newRow("Windows") << uR"(C:\Users\Ann Lee\my code\warp.cu(12): error: too many arguments)"_s
                                 << u"warp.cu: error: too many arguments"_s;
        QTest::newRow("Linux") << u"/home/ann/src/warp.cpp:3:9: error: too few & odd arguments"_s
                               << u"warp.cpp: error: too few & odd arguments"_s;
        QTest::newRow("the home folder itself")
            << uR"(ValueError: 'C:\\Users\\Ann Lee' is odd)"_s << u"ValueError: '' is odd"_s;
        QTest::newRow("an address") << u"ValueError: odd https://ann:secret@example.org/a"_s << u"ValueError: odd"_s;
    }

    void unknownShowsTheFirstRealErrorAndSearchesWithoutFolders()
    {
        QFETCH(QString, error);
        const Diagnosis diagnosis =
            diagnosed(m_knowledge, plainLog({u"FAILED: warp.obj"_s, error, u"KeyError: 'later'"_s}));
        QCOMPARE(causeIdsOf(diagnosis), QStringList{u"unknown"_s});
        QCOMPARE(diagnosis.causes.first().evidence.first().text, error);
        const QUrl url = m_knowledge.describe(diagnosis.causes.first()).searchUrl;
        QTEST(QUrl::fromPercentEncoding(url.toEncoded().split('=').last()), "words");
    }

    void aTooOldMsvcGetsItsTrueReason_data()
    {
        QTest::addColumn<QString>("msvc");
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("reason");
        QTest::newRow("nvcc drops C++20")
            << u"14.29"_s
            << QByteArray("nvcc warning : The -std=c++20 flag is not supported with the configured host compiler.")
            << u"only with Visual Studio 2022"_s;
        QTest::newRow("below CUDA's own bound")
            << u"14.16"_s << QByteArray("#error: -- unsupported Microsoft Visual Studio version!")
            << u"needs MSVC 14.20"_s;
    }

    void aTooOldMsvcGetsItsTrueReason()
    {
        QFETCH(QString, msvc);
        QFETCH(QByteArray, line);
        QFETCH(QString, reason);
        const Facts facts{{u"os"_s, u"windows"_s}, {u"cuda"_s, u"13.0"_s}, {u"msvc"_s, msvc}};
        const Diagnosis diagnosis = diagnosed(m_knowledge, line, facts, KnownOutcome::Failed);
        const QStringList details = m_knowledge.describe(diagnosis.causes.value(0), diagnosis.facts).details;
        QCOMPARE(details.size(), 2);
        TW_VERIFY_CONTAINS(details.last(), reason);
    }

    void evidenceKeepsItsLineAndSpelling()
    {
        const QStringList lines{u"first"_s, QString(), u"12>  "_s + m_error.left(76), u"12>  "_s + m_error.mid(76)};
        const Diagnosis diagnosis = diagnosed(m_knowledge, plainLog(buildNoise(40000, 1) + lines));
        QCOMPARE(causeIdsOf(diagnosis), m_cause);
        QCOMPARE(diagnosis.skimmedFrom, 0);
        QCOMPARE(diagnosis.causes.first().evidence.first().line, 40003);
        QCOMPARE(diagnosis.causes.first().evidence.first().text, m_error);
    }

    void torchsUsualWarningsAreReadInFull()
    {
        const QByteArray warning =
            "torch\\include\\c10/util/Exception.h(300): warning #1388-D: base class dllexport/dllimport specification differs from that of the derived class\n"
            "  class __declspec(dllimport) OutOfMemoryError : public Error {\n\n";
        Diagnoser diagnoser(Knowledge::builtIn());
        diagnoser.feed(warning.repeated(10'000) + "Successfully installed demo-1.0\n");
        const Diagnosis diagnosis = diagnoser.finish();
        QVERIFY(diagnosis.causes.isEmpty());
        QCOMPARE(diagnosis.skimmedFrom, 0);
    }

    void evidenceIsBounded()
    {
        QStringList lines;
        for (int i = 0; i < 300; ++i)
            lines << QString::number(i) + m_error;
        QVERIFY(diagnosed(m_knowledge, plainLog(lines)).causes.first().evidence.size() <= 8);
    }

    void aMatchIsFoundAnywhereInAVeryLongLine()
    {
        for (int before = 15860; before < 16010; before += 7) {
            const QString line =
                u"文 "_s.repeated(before / 4) + u"x"_s.repeated(before % 4) + m_error + u" y"_s.repeated(9000);
            const Diagnosis diagnosis = diagnosed(m_knowledge, plainLog({u"first"_s, line}));
            QCOMPARE(causeIdsOf(diagnosis), m_cause);
            const Evidence evidence = diagnosis.causes.first().evidence.first();
            QCOMPARE(evidence.line, 2);
            QVERIFY(evidence.text.size() < 1100);
            TW_VERIFY_CONTAINS(evidence.text, u"Python.h"_s);
        }
    }

    void neitherNoiseNorChunksChangeTheCause()
    {
        QRandomGenerator random(11);
        for (const LogVariant &variant : logVariants()) {
            const QStringList before = buildNoise(random.bounded(600), random.generate());
            const QByteArray log = variant.make(before + QStringList{m_error} + buildNoise(random.bounded(60), 5));
            Diagnoser diagnoser(m_knowledge);
            for (qsizetype at = 0, size = 0; at < log.size(); at += size) {
                size = 1 + random.bounded(3000);
                diagnoser.feed(log.mid(at, size));
            }
            const Diagnosis diagnosis = diagnoser.finish();
            QVERIFY2(causeIdsOf(diagnosis) == m_cause, variant.name);
            QCOMPARE(jsonBytes(diagnosisToJson(diagnosis)), jsonBytes(diagnosisToJson(diagnosed(m_knowledge, log))));
        }
    }

    void aWrappedLineIsFoundAcrossTwoBlocks()
    {
        // The first block of short lines ends after line 15,500.
        for (int before = 15497; before < 15502; ++before) {
            const QByteArray log =
                "a\n"_ba.repeated(before) + plainLog({m_error.left(80), m_error.mid(80)}) + "a\n"_ba.repeated(900);
            const Diagnosis diagnosis = diagnosed(m_knowledge, log);
            QCOMPARE(causeIdsOf(diagnosis), m_cause);
            QCOMPARE(diagnosis.causes.first().evidence.first().line, before + 1);
        }
    }

    void aLiveBuildShowsOnlyRecognisedCauses()
    {
        Diagnoser diagnoser(m_knowledge);
        diagnoser.feed("running build_ext\nKeyError: 'flavour'\n");
        QCOMPARE(causeIdsOf(diagnoser.current()), QStringList());
        diagnoser.feed(plainLog({m_error}));
        QCOMPARE(causeIdsOf(diagnoser.current()), m_cause);
        QCOMPARE(diagnoser.finish().causes.first().evidence.first().line, 3);
    }

    void facts_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("value");
        const auto row = [](const char *log, const char *name, const char *value) {
            QTest::addRow("%s from %.60s", name, QByteArray(log).simplified().constData())
                << QString::fromUtf8(log) << QString::fromUtf8(name) << QString::fromUtf8(value);
        };
        row("CUDA Version: 12.6\nC:\\CUDA\\v11.8\\include\nC:\\CUDA\\v12.1\\bin\\nvcc -c a.cu", "cuda", "12.1");
        row("NVIDIA-SMI 560.94 Driver Version: 560.94 CUDA Version: 12.6", "cuda", "");
        row("-ID:\\tools\\cuda_12.4\\include", "cuda", "12.4");
        row("/usr/local/cuda-12.8/bin/nvcc -c a.cu", "os", "linux");
        row("C:\\CUDA\\v12.1\\bin\\nvcc -c a.cu", "cudaMaxMsvc", "14.39");
        row("Microsoft (R) C/C++ Optimizing Compiler Version 19.44.35207 for x64", "msvc", "14.44");
        row("C:\\\\VC\\\\Tools\\\\MSVC\\\\14.29.30133\\\\bin\\\\HostX86\\\\x64\\\\cl.exe", "msvc", "14.29");
        row("Requirement already satisfied: torch>=2 in c:\\env (from a==1.0.0) (2.7.1+cu126)", "torch", "2.7.1");
        row("torch.__version__ = 2.4.0+cu118", "torchCuda", "11.8");
        row("Downloading torch-2.9.0%2Bcpu-cp312-cp312-win_amd64.whl", "torchCuda", "cpu");
        row("Successfully installed open-clip-torch-2.2.0", "torch", "");
        row("creating build\\temp.win-amd64-cpython-310\\Release", "python", "3.10");
        row("creating build\\lib.win-amd64-3.9", "python", "3.9");
    }

    void facts()
    {
        QFETCH(QString, log);
        QFETCH(QString, name);
        QTEST(diagnosed(m_knowledge, log.toUtf8()).facts.value(name), "value");
    }

    void theMachineFillsInOnlyWhatTheLogDoesNotContradict()
    {
        const Facts machine{{u"os"_s, u"windows"_s}, {u"python"_s, u"3.12.4"_s},     {u"torch"_s, u"2.10.0"_s},
                            {u"cuda"_s, u"12.9"_s},  {u"cudaMaxMsvc"_s, u"14.47"_s}, {u"gpu"_s, u"8.9"_s}};
        const auto factsFor = [&](const char *log) { return diagnosed(m_knowledge, log, machine).facts; };
        const Facts same = factsFor("C:\\CUDA\\v12.9\\bin\\nvcc -o build\\temp.win-amd64-cpython-312\\a.obj");
        for (const auto &[name, value] : machine.asKeyValueRange())
            QCOMPARE(same.value(name), value);
        QCOMPARE(factsFor("C:\\CUDA\\v12.1\\bin\\nvcc").value(u"cudaMaxMsvc"_s), u"14.39"_s);
        QVERIFY(!factsFor("build\\temp.win-amd64-cpython-310").contains(u"torch"_s));
        QVERIFY(!factsFor("build/temp.linux-x86_64-cpython-312").contains(u"gpu"_s));
    }

    void aStoredDiagnosisReadsBack()
    {
        const Diagnosis diagnosis = diagnosed(m_knowledge, m_error.toUtf8(), {{u"cuda"_s, u"12.8"_s}});
        for (const Json &json : {diagnosisToJson(diagnosis), diagnosisToJson(diagnosis, m_knowledge)}) {
            const JsonReader reader(json, u"stored"_s);
            QCOMPARE(jsonBytes(diagnosisToJson(readDiagnosis(reader))), jsonBytes(diagnosisToJson(diagnosis)));
            TW_VERIFY_OK(reader.status());
        }
    }

    void badInputIsRefusedByName()
    {
        const Scratch scratch;
        const auto refusal = [&](const QString &path) {
            const Result<Diagnosis> result = diagnoseFile(path, m_knowledge);
            return !result && result.error().kind == Error::Kind::BadInput ? result.error().message : QString();
        };
        TW_VERIFY_CONTAINS(refusal(scratch.write(u"a.log"_s, "\xEF\xBB\xBF \r\n")), u"a.log is empty"_s);
        TW_VERIFY_CONTAINS(refusal(scratch.write(u"b.log"_s, "PK\x03\x04zip")), u"b.log is not a text file"_s);
        TW_VERIFY_CONTAINS(refusal(scratch.path(u"c.log"_s)), u"c.log cannot be read"_s);
        TW_VERIFY_CONTAINS(refusal(scratch.path()), u"is a folder"_s);
    }

    void aLogPastTheLimitIsNotRead()
    {
        struct HugeBuffer : QBuffer
        {
            qint64 size() const override { return (qint64(2) << 30) + 1; }
        } log;
        log.setData("text");
        QVERIFY(log.open(QIODevice::ReadOnly));
        const Result<Diagnosis> result = diagnoseDevice(log, u"huge.log"_s, m_knowledge);
        QVERIFY(!result);
        TW_VERIFY_CONTAINS(result.error().message, u"2 GB"_s);
        QCOMPARE(log.pos(), 0);
    }

    void readingCanBeCancelled()
    {
        const Scratch scratch;
        const Task task;
        task.cancellation.cancel();
        const Result<Diagnosis> result = diagnoseFile(scratch.write(u"a.log"_s, "text"), m_knowledge, {}, task);
        QVERIFY(!result && result.error().kind == Error::Kind::Cancelled);
    }
};

TW_TEST(DiagnoserTest)
#include "tst_diagnoser.moc"
