#include "core/platform/process.h"
#include "core/platform/registry.h"
#include "core/platform/system.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>

#include <thread>

using namespace tw;
using namespace tw::test;

class WindowsSystemTest : public QObject
{
    Q_OBJECT

    static RunResult python(const QString &code, const QStringList &arguments = {}, const RunOptions &options = {})
    {
        return runProcess({plainPython(), QStringList{u"-c"_s, code} + arguments}, options);
    }

private slots:
    void initTestCase()
    {
        if (!onWindows)
            QSKIP("These are Windows calls.");
    }

    void registryIsReadAndNotWritten()
    {
        const auto registry = systemRegistry();
        const QString key = u"HKLM/SOFTWARE/Microsoft/Windows NT/CurrentVersion"_s;
        QCOMPARE(registry->value(key, u"SystemRoot"_s).toLower(), qEnvironmentVariable("SystemRoot").toLower());
        QCOMPARE(registry->value(key, u"CurrentMajorVersionNumber"_s), u"10"_s);
        QCOMPARE(registry->value(u"HKCU/Software/No such key"_s, {}), QString());
        const QStringList keys = registry->subkeys(u"HKCU/Software"_s);
        QVERIFY(keys.contains(u"Microsoft"_s) && !keys.contains(u"No such key"_s));
    }

    void systemDriveIsFixed() { QVERIFY(fixedDrives().contains(QDir::rootPath().left(2), Qt::CaseInsensitive)); }

    void openAndRunningFilesAreLocked()
    {
        const Scratch scratch;
        QFile file(scratch.write(u"_C.pyd"_s, "x"));
        QVERIFY(!isFileLocked(file.fileName()) && !isFileLocked(scratch.path(u"missing"_s)));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(isFileLocked(file.fileName()));
        QVERIFY(isFileLocked(QCoreApplication::applicationFilePath()));
        QCOMPARE(reparseData(file.fileName()), QByteArray());
    }

    void childHasNoWindow()
    {
        QCOMPARE(python(u"import ctypes; print(ctypes.windll.kernel32.GetConsoleWindow())"_s).output.trimmed(), "0"_ba);
    }

    void childHasLowPriority()
    {
        if (systemRegistry()->subkeys(u"HKCU/Software"_s).contains(u"Wine"_s))
            QSKIP("Wine ignores the priority that a process is created with.");
        const QString code = u"from ctypes import *; print(hex(windll.kernel32.GetPriorityClass(c_void_p(-1))))"_s;
        QCOMPARE(python(code, {}, {.lowPriority = true}).output.trimmed(), "0x4000"_ba);
    }

    /// MinGW gets this wrong by itself; core/platform/system_win.cpp puts it right.
    void threadLocalIsDestroyedBeforeItIsFreed()
    {
        struct Witness
        {
            const Witness *self = this;
            std::atomic_int *intact = nullptr;
            ~Witness()
            {
                // A freed slot would be made anew, at another address or without its values.
                if (current().self == this && current().intact)
                    ++*current().intact;
            }
            static Witness &current()
            {
                thread_local Witness witness;
                return witness;
            }
        };
        std::atomic_int intact = 0;
        std::thread([&] { Witness::current().intact = &intact; }).join();
        QCOMPARE(intact.load(), 1);
    }

    void detachedGrandchildEndsWithTheRun()
    {
        const Scratch scratch;
        const QString held = scratch.write(u"held"_s, {});
        const QString holder = u"import sys, time; f = open(sys.argv[1]); print('held', flush=True); time.sleep(60)"_s;
        const QString starter = u"import subprocess as s, sys; p = s.Popen([sys.executable, '-c'] + sys.argv[1:], "
                                "stdout=s.PIPE, creationflags=s.DETACHED_PROCESS); print(p.stdout.readline())"_s;
        QVERIFY(python(starter, {holder, held}).output.contains("held"));
        QVERIFY(!isFileLocked(held));
    }
};

TW_TEST(WindowsSystemTest)
#include "tst_windows_system.moc"
