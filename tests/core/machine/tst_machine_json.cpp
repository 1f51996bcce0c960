#include "core/base/json.h"
#include "core/machine/machine_json.h"
#include "tests/support/suite.h"

using namespace tw;

class MachineJsonTest : public QObject
{
    Q_OBJECT

    static Result<Machine> read(const char *text) { return machineFromJson(Json::parse(text), u"pc.json"_s); }

private slots:
    void everyFieldRoundTrips()
    {
        const char *text = R"({"schema": 1, "os": "windows", "osVersion": "11", "memoryGiB": 31.8,
            "freeMemoryGiB": 20.5, "cores": 16,
            "gpus": [{"name": "G", "computeCapability": "12.0", "driver": "596.02", "memoryGiB": 8.0}],
            "visualStudios": [{"name": "V", "version": "17.14", "installation": "C:/v", "prerelease": true,
                "hasCpp": true, "problem": "p", "product": "BuildTools"}],
            "msvc": [{"toolset": "14.44.35207", "installation": "C:/v", "compiler": "C:/c", "vcvars": "C:/b",
                "minCuda": "", "problem": "p", "sdkFolder": "C:/w", "sdkVersion": "10.0.26100.0"}],
            "windowsSdks": ["10.0.26100.0"], "compilers": [{"name": "gcc", "version": "12.2.0", "path": "/g"}],
            "cuda": [{"version": "12.8", "path": "C:/k", "nvcc": "C:/n", "origin": "conda", "minMsvc": 1910,
                "maxMsvc": 1949, "maxGcc": 14, "architectures": ["7.5"], "includeFolders": ["C:/i"],
                "libraryFolders": ["C:/l"], "missingHeaders": ["h"], "rejectsTraditionalPreprocessor": false},
                {"path": "C:/broken", "problem": "p"}],
            "pythons": [{"executable": "C:/测试", "version": "3.12.10", "kind": "venv", "application": "A",
                "prefix": "C:/p", "basePrefix": "C:/b", "sitePackages": "C:/s", "scriptsFolder": "C:/x",
                "includeFolder": "C:/i", "abiTag": "cp312", "platformTag": "win_amd64", "ninja": "C:/n",
                "headers": false, "importLibrary": true, "packages": {"torch": "2.12.0.dev20260301+cu128"},
                "torch": {"cuda": "", "commit": "abc", "folder": "C:/t", "includeFolder": "C:/ti",
                    "architectures": ["9.0+PTX"], "knownArchitectures": ["9.0a"], "cxxStandard": 17,
                    "hasSmallParameter": true, "exposesAutogradBranch": false, "ninjaCommandEdited": false,
                    "problem": "p"}, "problem": "p"}],
            "git": "C:/g", "longPaths": false, "codePage": 936, "problems": ["p"]})";
        const Result<Machine> machine = read(text);
        TW_VERIFY_OK(machine);
        QCOMPARE(machine->unknown, QStringList());
        QCOMPARE(jsonBytes(machineToJson(*machine)), jsonBytes(Json::parse(text)));
    }

    void leftOutIsUnknownAndNotEmpty()
    {
        const Result<Machine> machine =
            read(R"({"os": "windows", "cuda": [], "later": 1, "msvc": [{"toolset": "14.44"}],
            "pythons": [{"executable": "C:\\a\\python.exe", "packages": {"Triton_Windows": "3.6"}}]})");
        TW_VERIFY_OK(machine);
        QCOMPARE(machine->unknown.join(u' '), u"gpus visualStudios windowsSdks compilers"_s);
        const Python &python = machine->pythons.first();
        QVERIFY(!machine->msvc.first().minCuda && !python.headers && !python.torch.cuda);
        QCOMPARE(python.executable, u"C:/a/python.exe"_s);
        QCOMPARE(python.packages.keys(), QStringList{u"triton-windows"_s});
        const Json written = machineToJson(*machine);
        QVERIFY(written.contains("cuda") && !written.contains("gpus") && !written.contains("cores"));
    }

    void wrongFieldIsNamed_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("field");
        const auto row = [](const char *name, const char *text, const char *field) {
            QTest::newRow(name) << QByteArray(text) << QString::fromUtf8(field);
        };
        row("no object", "[]", "JSON object");
        row("a newer schema", R"({"schema": 2, "gpus": 1})", "\"schema\" is that of a newer");
        row("schema 0", R"({"schema": 0})", "schema");
        row("another system", R"({"os": "dos"})", "\"os\"");
        row("negative", R"({"memoryGiB": -1})", "memoryGiB");
        row("too large for an int", R"({"cores": 4294967297})", "cores");
        row("a fraction", R"({"cores": 1.5})", "cores");
        row("a number for a version", R"({"cuda": [{"version": 12.8}]})", "cuda[0].version");
        row("a word for a version", R"({"msvc": [{"toolset": "14.44"}, {"toolset": "latest"}]})", "msvc[1].toolset");
        row("words after a version", R"({"cuda": [{"version": "12.8 or so"}]})", "cuda[0].version");
        row("no version", R"({"cuda": [{"path": "C:/k"}]})", "cuda[0].version");
        row("a capability without its dot", R"({"gpus": [{"computeCapability": "86"}]})", "gpus[0].computeCapability");
        row("in a list", R"({"windowsSdks": ["ten"]})", "windowsSdks");
        row("a package", R"({"pythons": [{"packages": {"torch": "new"}}]})", "pythons[0].packages.torch");
        row("nested", R"({"pythons": [{"torch": {"architectures": ["sm_86"]}}]})", "pythons[0].torch.architectures");
    }

    void wrongFieldIsNamed()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, field);
        const Result<Machine> machine = read(text.constData());
        QVERIFY(!machine);
        QCOMPARE(machine.error().kind, Error::Kind::BadInput);
        TW_VERIFY_CONTAINS(machine.error().message, field);
        TW_VERIFY_CONTAINS(machine.error().message, u"pc.json");
    }
};

TW_TEST(MachineJsonTest)
#include "tst_machine_json.moc"
