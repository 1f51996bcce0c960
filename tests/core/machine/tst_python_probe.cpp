#include "core/base/json.h"
#include "core/machine/machine_json.h"
#include "core/platform/files.h"
#include "tests/core/machine/stand_in_host.h"
#include "tests/support/suite.h"

#include <QDirIterator>

using namespace tw;
using namespace tw::test;

/// A real venv without pip, inside a ComfyUI folder, with a stand-in for torch.
class PythonProbeTest : public QObject
{
    Q_OBJECT

    StandInHost m_pc{onWindows};
    QString m_packages;

    static bool makeVenv(const QString &folder)
    {
        return runProcess({plainPython(), {u"-m"_s, u"venv"_s, u"--without-pip"_s, folder}}).succeeded();
    }

    void install(const QString &file, const QByteArray &content) { m_pc.folder.write(m_packages + file, content); }
    QString application() const { return m_pc.folder.path(u"home/ComfyUI"_s); }
    Python probe() const { return m_pc.detect({application()}).pythons.first(); }

private slots:
    void initTestCase()
    {
        QVERIFY(makeVenv(application() + u"/venv"_s));
        m_pc.touch({u"home/ComfyUI/comfy/sd.py"_s});
        const Python python = probe();
        QVERIFY(python.packages.isEmpty() && python.torch.folder.isEmpty() && python.torch.problem.isEmpty());
        m_packages = m_pc.relative({python.sitePackages}).value(0) + u'/';
    }

    void init()
    {
        TW_VERIFY_OK(removePath(m_pc.folder.path(m_packages + u"torch"_s)));
        install(u"torch-2.10.0.dist-info/METADATA"_s, "Name: torch\nVersion: 2.10.0\n");
        install(u"torch/version.py"_s, "__version__ = '2.10.0+cu128'\ncuda: 'str' = '12.8'\ngit_version = '449b176'\n");
        install(u"torch/__init__.py"_s, "from . import version\nprint('noise')\n"
                                        "class _C:\n  def _cuda_getArchFlags(): return 'sm_86 sm_120 compute_120'\n");
    }

    void describesTheEnvironment()
    {
        install(u"Triton_Windows-3.6.dist-info/METADATA"_s, "Name: Triton_Windows\r\nVersion: 3.6.0.post25\r\n");
        install(u"old-1-py3.7.egg-info"_s, "Name: old\nVersion: unknown\n");
        install(u"~umpy-1.26.dist-info/METADATA"_s, "Name: numpy\nVersion: 1.26\n");
        const QString launcher =
            onWindows ? u"home/ComfyUI/venv/Scripts/ninja.exe"_s : u"home/ComfyUI/venv/bin/ninja"_s;
        m_pc.addTool(launcher, answering("Fatal error in launcher", 1));
        const QString ninja =
            m_pc.addTool(m_packages + u"ninja/data/bin/"_s + QFileInfo(launcher).fileName(), answering("1.11"));

        const Machine machine = m_pc.detect({u'"' + nativePath(application()) + u'"'});
        const Python &python = machine.pythons.first();
        QVERIFY(python.executable.startsWith(application()));
        QCOMPARE(python.kind, u"venv"_s);
        QCOMPARE(python.application, u"ComfyUI"_s);
        QCOMPARE(python.abiTag, u"cp3"_s + python.version.section(u'.', 1, 1));
        QCOMPARE(python.headers, std::optional(true));
        QCOMPARE(python.importLibrary, onWindows ? std::optional(true) : std::nullopt);
        QCOMPARE(python.ninja, ninja);
        QCOMPARE(python.packages.keys().join(u' '), u"old torch triton-windows"_s);
        QCOMPARE(python.packages.values().join(u' '), u"0 2.10.0+cu128 3.6.0.post25"_s);
        QCOMPARE(python.torch.cuda, std::optional(u"12.8"_s));
        QCOMPARE(python.torch.commit, u"449b176"_s);
        QCOMPARE(python.torch.architectures, (QStringList{u"8.6"_s, u"12.0+PTX"_s}));
        QVERIFY(!QDirIterator(application(), {u"*.pyc"_s}, QDir::Files, QDirIterator::Subdirectories).hasNext());
        TW_VERIFY_OK(machineFromJson(machineToJson(machine), {}));
    }

    void readsWhatTorchRequires()
    {
        install(
            u"torch-2.10.0.dist-info/METADATA"_s,
            "Name: torch\nVersion: 2.10.0\n"
            "Requires-Dist: setuptools (<82,>=77.0.3); python_version >= '3'\n"
            "Requires-Dist: Typing_Extensions~=4.10.1\nRequires-Dist: sympy==1.13.post1\nRequires-Dist: jinja2==3.*\n"
            "Requires-Dist: optree>=0.13; extra == 'optree'\n"
            "Requires-Dist: triton~=3.90.0; platform_system == 'Other'\n"
            "Requires-Dist: cuda-toolkit[cudart]==19.1.2; platform_system == 'Other'\n");
        const Machine machine = valueOrAbort(machineFromJson(machineToJson(m_pc.detect({application()})), {}));
        const Torch torch = machine.pythons.first().torch;
        QCOMPARE(torch.requirements.keys().join(u' '), u"jinja2 setuptools sympy typing-extensions"_s);
        QCOMPARE(torch.requirements.values().join(u' '), u"<4,>=3 <82,>=77.0.3 <1.13.1,>=1.13.0 <4.11,>=4.10.1"_s);
        QCOMPARE(torch.triton + u' ' + torch.usualCuda, u"3.90.0 19.1.2"_s);
        install(u"torch-2.10.0.dist-info/METADATA"_s, "Name: torch\nVersion: 2.10.0\nRequires-Dist: (damaged\n");
        QCOMPARE(probe().packages.value(u"torch"_s), u"2.10.0+cu128"_s);
    }

    void readsTorchFiles_data()
    {
        QTest::addColumn<QByteArray>("parameter");
        QTest::addColumn<QByteArray>("guard");
        QTest::addColumn<QByteArray>("option");
        QTest::addColumn<bool>("troubled");
        QTest::newRow("every trap") << "small"_ba
                                    << "defined(_WIN32) && \\\r\n (defined(USE_CUDA))"_ba
                                    << "--version"_ba << true;
        QTest::newRow("none") << "small_"_ba
                              << "defined(_WIN32) // not USE_CUDA"_ba
                              << "-v"_ba << false;
    }

    void readsTorchFiles()
    {
        QFETCH(QByteArray, parameter);
        QFETCH(QByteArray, guard);
        QFETCH(QByteArray, option);
        QFETCH(bool, troubled);
        install(u"torch/include/c10/cuda/CUDACachingAllocator.h"_s, "// bool small\nSize(bool " + parameter + ");\n");
        install(u"torch/include/torch/csrc/dynamo/compiled_autograd.h"_s,
                "Type packed_type() {\r\n  // A reason.\r\n#if " + guard + "\r\n");
        install(u"torch/utils/cpp_extension.py"_s,
                "'''-std=c++20'''\ncpp_flag = prefix + 'c++17'\nsupported_arches = ['8.6',\n  \"9.0a\"]\n"
                "probe(['ninja', '--version'])\ncommand = ['ninja', '"
                    + option + "']\n");
        const Torch torch = probe().torch;
        QCOMPARE(torch.hasSmallParameter, std::optional(troubled));
        QCOMPARE(torch.exposesAutogradBranch, std::optional(troubled));
        QCOMPARE(torch.ninjaCommandEdited, std::optional(troubled));
        QCOMPARE(torch.cxxStandard, 17);
        QCOMPARE(torch.knownArchitectures, (QStringList{u"8.6"_s, u"9.0a"_s}));
    }

    void brokenTorchIsReported_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("problem");
        QTest::newRow("raises") << "raise OSError('c10.dll')"_ba << u"OSError: c10.dll"_s;
        QTest::newRow("dies") << "import os; os._exit(7)"_ba << u"exit code 7"_s;
        QTest::newRow("hangs") << "import time; time.sleep(600)"_ba << u"did not answer in time"_s;
    }

    void brokenTorchIsReported()
    {
        QFETCH(QByteArray, source);
        QFETCH(QString, problem);
        install(u"torch/__init__.py"_s, source);
        Host host = m_pc.host;
        if (source.contains("sleep"))
            host.longTimeout = std::chrono::milliseconds(300);
        const Result<Machine> machine = detectMachine({application()}, {}, host);
        TW_VERIFY_OK(machine);
        TW_VERIFY_CONTAINS(machine->pythons.first().torch.problem, problem);
        QCOMPARE(machine->pythons.first().torch.cuda, std::optional(u"12.8"_s));
    }

    void importsTorchOnlyInDoubt_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("imports");
        const auto row = [](const char *name, const char *file, const QByteArray &content, bool imports) {
            QTest::newRow(name) << file << content << imports;
        };
        row("whole", "torch/other.py", "", false);
        row("a library is gone", "torch-2.10.0.dist-info/RECORD", "torch/lib/c10.dll,,\n", true);
        row("a requirement is gone", "torch-2.10.0.dist-info/METADATA",
            "Name: torch\nVersion: 2.10.0\nRequires-Dist: sympy>=1\n", true);
        row("no list of architectures", "torch/lib/torch_python.dll", "sm_", true);
        row("two lists", "torch/lib/torch_python.dll", "sm_75\0sm_80\0"_ba, true);
        row("no version file", "torch/version.py", "", true);
    }

    void importsTorchOnlyInDoubt()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(bool, imports);
        install(u"torch/__init__.py"_s, "raise OSError('imported')");
        install(u"torch/lib/torch_python.dll"_s, "MZ\0prism_1\0sm_86 sm_90a sm_120 compute_120\0"_ba);
        install(u"torch-2.10.0.dist-info/RECORD"_s, "torch/lib/torch_python.dll,,\r\n");
        install(u"torch-2.10.0.dist-info/METADATA"_s,
                "Name: torch\r\nVersion: 2.10.0\r\nRequires-Dist: Torch\r\nRequires-Dist: optree; extra == 'a'\r\n");
        m_pc.touch({u"SystemRoot/System32/msvcp140.dll"_s});
        install(file, content);
        const Torch torch = m_pc.detect({.python = application(), .trustTorchFiles = true}).pythons.first().torch;
        QCOMPARE(torch.problem, imports ? u"OSError: imported"_s : QString());
        QCOMPARE(torch.architectures.join(u' '), imports ? QString() : u"8.6 9.0a 12.0+PTX"_s);
    }

    void findsOptionalLibraries()
    {
        const QString prefix = onWindows ? u"home/ComfyUI/venv/Library/"_s : u"home/ComfyUI/venv/"_s;
        QVERIFY(probe().missingLibraries.contains(u"libpng"_s));
        m_pc.touch({prefix + (onWindows ? u"bin/pngfix.exe"_s : u"bin/libpng-config"_s),
                    prefix + u"include/jpeglib.h"_s, prefix + u"include/webp/decode.h"_s});
        QCOMPARE(probe().missingLibraries, QStringList());
    }

    void cpuTorchHasAnEmptyCuda()
    {
        install(u"torch/version.py"_s, "__version__ = '2.9.1+cpu'\ncuda = None\n");
        const Torch torch = probe().torch;
        QCOMPARE(torch.cuda, std::optional(QString()));
        QVERIFY(torch.architectures.isEmpty() && torch.problem.isEmpty());
    }

    void listingPutsTorchFirstAndKeepsVenvsApart()
    {
        QVERIFY(makeVenv(m_pc.folder.path(u"active"_s)));
        Host host = m_pc.host;
        host.environment.insert(u"VIRTUAL_ENV"_s, m_pc.folder.path(u"active"_s));
        host.environment.insert(u"PATH"_s, m_pc.folder.path(onWindows ? u"active/Scripts"_s : u"active/bin"_s));
        const Machine machine = detectMachine({}, {}, host).valueOr({});
        QCOMPARE(m_pc.relative(each(machine.pythons, &Python::prefix)).join(u' '), u"home/ComfyUI/venv active"_s);
        const Machine named = detectMachine({u"python"_s}, {}, host).valueOr({});
        QCOMPARE(m_pc.relative(each(named.pythons, &Python::prefix)), QStringList{u"active"_s});
    }

    void cancelling()
    {
        Task task;
        task.onProgress = [&](const Progress &) { task.cancellation.cancel(); };
        const Result<Machine> machine = detectMachine({application()}, task, m_pc.host);
        QVERIFY(!machine);
        QCOMPARE(machine.error().kind, Error::Kind::Cancelled);
    }
};

TW_TEST(PythonProbeTest)
#include "tst_python_probe.moc"
