#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/source/source_files.h"
#include "core/source/source_folder.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QFileInfo>

#ifdef Q_OS_LINUX
#include <atomic>

#include <sys/syscall.h>
#include <unistd.h>

static std::atomic_int flushCount = 0;

// Qt's calls reach these two instead of the C library's.
extern "C" int fsync(int file)
{
    ++flushCount;
    return int(::syscall(SYS_fsync, file));
}

extern "C" int fdatasync(int file)
{
    return fsync(file);
}
#endif

using namespace tw;
using namespace tw::test;

class SourceFolderTest : public QObject
{
    Q_OBJECT

    /// Python can spell every name. `snapshot(folder)` gives the paths and contents under a folder.
    static QString inPython(const Scratch &scratch, const QString &code)
    {
        const QString prelude = uR"(
import os, pathlib
def write(name, text):
    os.makedirs(os.path.dirname(name), exist_ok=True)
    pathlib.Path(os.fsdecode(name)).write_text(text)
def snapshot(folder):
    return {p.relative_to(folder): p.is_dir() or p.read_text() for p in pathlib.Path(folder).rglob("*")}
)"_s;
        return runOrAbort(
                   {.program = plainPython(), .arguments = {u"-c"_s, prelude + code}, .workingFolder = scratch.path()})
            .trimmed();
    }

private slots:
    void namesThatAreNotUtf8Count_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("a file in Latin-1") << uR"(caf\xe9.cu)"_s;
        QTest::newRow("a folder in GBK") << uR"(\xd6\xd0\xce\xc4/ops.cu)"_s;
    }

    void namesThatAreNotUtf8Count()
    {
        if (onWindows)
            QSKIP("Every name on Windows fits a QString.");
        QFETCH(QString, name);
        const Scratch scratch;
        const QString source = scratch.path(u"source"_s);
        for (int number = 0; number < 20; ++number)
            scratch.write(u"source/%1.cpp"_s.arg(number), "plain");
        inPython(scratch, u"write(b'source/%1', 'one')"_s.arg(name));

        QCOMPARE(surveySource(source).compiledFiles, 21);
        QCOMPARE(plainEntriesIn(source).size(), 20);
        TW_VERIFY_OK(copySourceFolder(source, scratch.path(u"copy"_s), {}));
        QCOMPARE(inPython(scratch, u"print(snapshot('source') == snapshot('copy'))"_s), u"True");
        const QString before = valueOrAbort(hashSourceFolder(source, {}));
        inPython(scratch, u"write(b'source/%1', 'two')"_s.arg(name));
        QVERIFY(valueOrAbort(hashSourceFolder(source, {})) != before);
    }

    /// A build's record keeps the hash, to find its wheel again.
    void hashIsThatOfRelease010()
    {
        const Scratch scratch;
        for (const QString &name : {u"setup.py"_s, u"B.h"_s, u"a/源.cu"_s, u"a.txt"_s, u".git/HEAD"_s})
            scratch.write(name, "text");
        QCOMPARE(valueOrAbort(hashSourceFolder(scratch.path(), {})),
                 u"58d9e34fd9a7de0a08cd865d9b3535f97d718435ef897f3c705f0f48608bef3d");
    }

    void copyLeavesBehind_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("copied");
        QTest::newRow("a hidden file") << ".gitmodules" << true;
        QTest::newRow("scripts in build") << "build/make.py" << true;
        QTest::newRow("products in build") << "build/temp.win-amd64/a.obj" << false;
        QTest::newRow("an environment") << "env/pyvenv.cfg" << false;
        QTest::newRow("a worktree's pointer") << ".git" << false;
    }

    void copyLeavesBehind()
    {
        QFETCH(QString, file);
        const Scratch scratch;
        QFile::setPermissions(scratch.write(u"source/"_s + file, "text"), QFile::ReadOwner);
        TW_VERIFY_OK(copySourceFolder(scratch.path(u"source"_s), scratch.path(u"copy"_s), {}));
        QTEST(QFileInfo(scratch.path(u"copy/"_s + file)).permission(QFile::WriteOwner), "copied");
    }

    void copyIsNotFlushed()
    {
#ifdef Q_OS_LINUX
        const Scratch scratch;
        flushCount = 0;
        TW_VERIFY_OK(writeFileAtomically(scratch.path(u"source/a.cpp"_s), "text"));
        QVERIFY(flushCount.exchange(0) > 0);
        TW_VERIFY_OK(copySourceFolder(scratch.path(u"source"_s), scratch.path(u"copy"_s), {}));
        QCOMPARE(flushCount.load(), 0);
        QCOMPARE(scratch.read(u"copy/a.cpp"_s), "text");
#else
        QSKIP("Flushes can be counted only on Linux.");
#endif
    }
};

TW_TEST(SourceFolderTest)
#include "tst_source_folder.moc"
