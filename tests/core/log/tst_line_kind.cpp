#include "core/log/log_text.h"
#include "tests/support/suite.h"

using namespace tw;

class LineKindTest : public QObject
{
    Q_OBJECT

private slots:
    void kind_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<LineKind>("kind");
        const auto row = [](const char *line, LineKind kind) { QTest::newRow(line) << QByteArray(line) << kind; };
        row(R"(C:\src\a.cpp(3): fatal error C1083: Cannot open)", LineKind::Error);
        row("12>a.cu(7): error : expected a \";\"", LineKind::Error);
        row("/src/a.cpp:3:1: error: expected", LineKind::Error);
        row("nvcc fatal   : Unsupported gpu architecture", LineKind::Error);
        row("  RuntimeError: Error compiling objects", LineKind::Error);
        row("2026-03-01T08:15:30.1234567Z FAILED: a.obj", LineKind::Error);
        row("a.cpp(3): warning C4996: 'strerror': error: unsafe", LineKind::Warning);
        row("a.cu(3): warning #177-D: variable unused", LineKind::Warning);
        row("setup.py:4: UserWarning: old", LineKind::Warning);
        row("a.cpp(3): note: see error: above", LineKind::Plain);
        row("copying errors.py -> build", LineKind::Plain);
        row(R"("C:\Program Files\VC\bin\cl.exe" /c /nologo a.cpp)", LineKind::Command);
        row("/env/bin/python -I -S /work/nvcc_launcher.py all /cuda/bin/nvcc -c a.cu", LineKind::Command);
        row("/usr/bin/x86_64-linux-gnu-g++ -Werror -c a.cpp", LineKind::Command);
        row("  [3/72] nvcc -c a.cu", LineKind::Progress);
        row("a.h:2: : b", LineKind::Plain);
        row("\" -c", LineKind::Plain);
        row("", LineKind::Plain);
    }

    void kind()
    {
        QFETCH(QByteArray, line);
        QTEST(classifyLine(line), "kind");
    }

    void progress()
    {
        const CompileProgress progress = progressOf("  [3/72] cl /c a.cpp").value_or(CompileProgress());
        QCOMPARE(progress.done, 3);
        QCOMPARE(progress.total, 72);
        for (const char *line : {"[3/0] a", "[9/3] a", "[y/n]", "[3/72", "see [3/72]", "[2026/03/01] a"})
            QVERIFY2(!progressOf(line), line);
    }
};

TW_TEST(LineKindTest)
#include "tst_line_kind.moc"
