#include "core/platform/files.h"
#include "core/platform/system.h"
#include "tests/support/package.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "tests/support/zip.h"

using namespace tw;
using namespace tw::test;

class CommandsTest : public QObject
{
    Q_OBJECT

    /// Splits at spaces; `@name` is a file in the scratch folder, and PYTHON the venv's Python.
    CliRun run(const char *line, const QByteArray &input = {}) const
    {
        QStringList arguments = QString::fromLatin1(line).split(u' ', Qt::SkipEmptyParts);
        for (QString &argument : arguments) {
            if (argument == u"PYTHON")
                argument = m_python;
            else if (argument.startsWith(u'@'))
                argument = m_scratch.path(argument.mid(1));
        }
        return runCli(arguments, input);
    }

    Scratch m_scratch;
    QString m_python = makeVenv(m_scratch.path(u"venv"_s));

private slots:
    void initTestCase()
    {
        writeDemoPackage(m_scratch, u"demo"_s);
        writeDemoPackage(m_scratch, u"needs-torch"_s, "", "import torch");
        m_scratch.write(u"empty/notes.txt"_s, "Nothing here.\n");
        m_scratch.write(u"empty.log"_s, {});
        m_scratch.write(u"binary.log"_s, "\x89PNG\r\n\x1a\n"_ba + "\0\0\0\x01\x02\xff"_ba.repeated(500));
        m_scratch.write(
            u"failed.log"_s,
            "OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.\n");
        m_scratch.write(u"machine.json"_s, R"({"schema": 1, "gpus": [{"computeCapability": 8.6}]})");
    }

    void badInputGivesOneMessageAndExit2_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("message");
        QTest::newRow("unknown command") << "biuld"_ba
                                         << "no command biuld";
        QTest::newRow("unknown option") << "doctor --arch 8.6"_ba
                                        << "arch";
        QTest::newRow("no source") << "build --python PYTHON"_ba
                                   << "SOURCE is missing";
        QTest::newRow("no Python") << "build @demo"_ba
                                   << "--python is missing";
        QTest::newRow("two logs") << "diagnose a b"_ba
                                  << "\"b\" is not expected";
        QTest::newRow("missing Python") << "doctor --python @absent/python"_ba
                                        << "absent";
        QTest::newRow("not a Python") << "build @demo --python @empty/notes.txt"_ba
                                      << "notes.txt";
        QTest::newRow("nothing to build") << "build @empty --python PYTHON"_ba
                                          << "setup.py";
        QTest::newRow("bad jobs") << "plan @demo --jobs 0"_ba
                                  << "--jobs";
        QTest::newRow("bad architecture") << "plan @demo --arch fast"_ba
                                          << "--arch";
        QTest::newRow("bad machine file") << "plan @demo --machine @machine.json"_ba
                                          << "gpus[0].computeCapability";
        QTest::newRow("missing log") << "diagnose @absent.log"_ba
                                     << "absent.log";
        QTest::newRow("empty log") << "diagnose @empty.log"_ba
                                   << "is empty";
        QTest::newRow("empty input") << "diagnose -"_ba
                                     << "empty";
        QTest::newRow("binary log") << "diagnose @binary.log"_ba
                                    << "text";
        QTest::newRow("nothing to inspect") << "inspect frobnicator --python PYTHON"_ba
                                            << "frobnicator";
        QTest::newRow("unknown cause") << "explain gremlins"_ba
                                       << "no cause gremlins";
        QTest::newRow("unknown fix") << "fix hammer --python PYTHON --yes"_ba
                                     << "no fix hammer";
        QTest::newRow("undo what") << "undo"_ba
                                   << "--last";
        QTest::newRow("unknown build") << "report ../x"_ba
                                       << "no build ../x";
        QTest::newRow("unknown format") << "report --log @failed.log --format pdf"_ba
                                        << "--format";
        QTest::newRow("report over its log") << "report --log @failed.log -o @failed.log"_ba
                                             << "own log";
        QTest::newRow("unknown language") << "history --language tlh"_ba
                                          << "no language tlh";
        QTest::newRow("unknown guide") << "guide gremlins"_ba
                                       << "no guide gremlins";
    }

    void badInputGivesOneMessageAndExit2()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, message);
        const CliRun refused = run(line.constData());
        TW_VERIFY_EXIT(refused, 2);
        QCOMPARE(refused.output, QString());
        QCOMPARE(refused.errors.count(u"torchwright: "), 1);
        TW_VERIFY_CONTAINS(refused.errors, message);
    }

    void errorIsADocumentUnderJson()
    {
        const CliRun refused = run("build @empty --python PYTHON --json");
        QCOMPARE(refused.at("/schema"), u"1");
        QCOMPARE(refused.at("/succeeded"), u"false");
        TW_VERIFY_CONTAINS(refused.at("/error/message"), u"setup.py");
    }

    void diagnosesAFileOrStandardInput()
    {
        const CliRun file = run("diagnose @failed.log --json");
        TW_VERIFY_EXIT(file, 0);
        QCOMPARE(file.at("/causes/0/id"), u"cuda-home-missing");
        QCOMPARE(file.at("/causes/0/evidence/0/line"), u"1");
        QCOMPARE(run("diagnose - --json", m_scratch.read(u"failed.log"_s)).output, file.output);
        TW_VERIFY_CONTAINS(run("diagnose @failed.log").output, file.at("/causes/0/title"));
        TW_VERIFY_CONTAINS(run("explain").output, file.at("/causes/0/title"));
        TW_VERIFY_CONTAINS(run("explain cuda-home-missing").output, file.at("/causes/0/fixes/0/id"));
    }

    void saysFirstThatALogIsFromAnotherPython()
    {
        const QByteArray log =
            "  File \"/other/lib/site-packages/a.py\", line 1\nModuleNotFoundError: No module named 'cv2'\n";
        TW_VERIFY_CONTAINS(run("diagnose - --python PYTHON", log).output.section(u'\n', 0, 0), u"This log comes from");
        const CliRun answer = run("diagnose - --python PYTHON --json", log);
        TW_VERIFY_CONTAINS(answer.at("/notes/0"), u"This log comes from");
        QCOMPARE(answer.at("/causes/0/subject"), u"opencv-python");
    }

    void inspectsAWheelByItsNameToo()
    {
        const QByteArray wheel = wheelBytes(u"demo"_s, u"1"_s, {{u"demo.py"_s, ""}});
        m_scratch.write(u"demo-1-py3-none-any.whl"_s, wheel);
        m_scratch.write(u"demo-1-cp27-cp27m-win32.whl"_s, wheel);
        const CliRun fitting = run("inspect @demo-1-py3-none-any.whl --python PYTHON --json");
        TW_VERIFY_EXIT(fitting, 0);
        QCOMPARE(fitting.at("/fits"), u"true");
        const CliRun other = run("inspect @demo-1-cp27-cp27m-win32.whl --python PYTHON --json");
        TW_VERIFY_EXIT(other, 1);
        QCOMPARE(other.at("/causes/0/id"), u"wheel-not-supported");
    }

    void reportHidesTheUsersWords()
    {
        TW_VERIFY_CONTAINS(run("report --log @failed.log --hide ROOT --hide please").output,
                           u"[hidden] set it to your CUDA install [hidden].");
    }

    void pythonWithoutTorchBlocks()
    {
        const CliRun blocked = run("build @needs-torch --python PYTHON --json");
        TW_VERIFY_EXIT(blocked, 1);
        QCOMPARE(blocked.at("/causes/0/id"), u"torch-missing");
    }

    void planReadsBackWhatDoctorWrote()
    {
        m_scratch.write(u"doctor.json"_s, run("doctor --python PYTHON --json").output.toUtf8());
        const CliRun plan = run("plan @needs-torch --machine @doctor.json --json");
        TW_VERIFY_EXIT(plan, 1);
        QCOMPARE(plan.at("/blockers/0/id"), u"torch-missing");
        QCOMPARE(run("plan @demo --machine @doctor.json --export @build.ps1").exitCode, 0);
        QVERIFY(m_scratch.read(u"build.ps1"_s).contains("--no-build-isolation"));
    }

    void buildHistoryReportAndUndo()
    {
        const CliRun built = run("build @demo --python PYTHON --json");
        TW_VERIFY_EXIT(built, 0);
        QVERIFY(QFile::exists(built.at("/wheel")));
        const CliRun history = run("history --json");
        QCOMPARE(history.at("/builds/0/id"), built.at("/id"));
        QCOMPARE(history.at("/changes/0/id"), history.at("/builds/0/installChange"));
        QCOMPARE(run("report -o @report.html").exitCode, 0);
        QVERIFY(m_scratch.read(u"report.html"_s).startsWith("<!DOCTYPE html>"));
        QCOMPARE(evaluate(m_python, u"import demo; print(demo.VALUE)"_s), u"1");
        QCOMPARE(run("undo --last").exitCode, 0);
        TW_VERIFY_CONTAINS(evaluate(m_python, u"import demo"_s), u"No module named 'demo'");
    }

    void fixChangesNothingWithoutConsent()
    {
        const QString history = run("history --json").output;
        const CliRun unconfirmed = run("fix install-package --python PYTHON --value package=einops");
        TW_VERIFY_EXIT(unconfirmed, 2);
        TW_VERIFY_CONTAINS(unconfirmed.output, u"einops");
        TW_VERIFY_CONTAINS(unconfirmed.errors, u"--yes");
        QCOMPARE(run("history --json").output, history);
    }

    void fullDiskIsNamed()
    {
        const QStringList privateMount{u"--mount"_s, u"--map-root-user"_s};
        if (onWindows || !runProcess({u"unshare"_s, privateMount + QStringList{u"true"_s}}).succeeded())
            QSKIP("This needs a private mount, for a disk that is really full.");
        const QString script = uR"(mount -t tmpfs -o size=64k none "$1"; cat /dev/zero >"$1/filler" 2>/dev/null
                                   LANGUAGE=en TORCHWRIGHT_HOME="$1" exec "$2" build "$3" --python "$4")"_s;
        const QTemporaryDir disk;
        const RunResult result = runProcess(
            {u"unshare"_s, privateMount
                               + QStringList{u"sh"_s, u"-c"_s, script, u"sh"_s, disk.path(),
                                             builtProgram(u"torchwright-cli"_s), m_scratch.path(u"demo"_s), m_python}});
        TW_VERIFY_CONTAINS(QString::fromUtf8(result.errorOutput), u"The disk is full");
        QCOMPARE(result.exitCode, 1);
    }
};

TW_TEST(CommandsTest)
#include "tst_commands.moc"
