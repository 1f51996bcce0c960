#include "core/platform/process.h"
#include "core/platform/system.h"
#include "tests/support/http_server.h"
#include "tests/support/scratch.h"
#include "tests/support/text_rows.h"
#include "tests/support/zip.h"

using namespace tw;
using namespace tw::test;

/// The script is real. The tables are small ones of the test's own, and the index holds stand-ins for the wheels.
class RefreshTablesTest : public QObject
{
    Q_OBJECT

    HttpServer m_server;
    QMap<QString, QByteArray> m_pages;
    Scratch m_resources;

    void publish(const QString &project, const QString &version, const QString &tags, const Files &files = {},
                 const QByteArray &metadata = {}, const QByteArray &attribute = {})
    {
        const QString name = QString(project).replace(u'-', u'_');
        const QString path = u"/files/%1-%2-%3.whl"_s.arg(name, version, tags);
        m_server.serve(path, wheelBytes(name, version, files, metadata));
        m_pages[project] += "<a " + attribute + " href='" + path.toUtf8() + "'>wheel</a>";
        m_server.serve(u"/simple/%1/"_s.arg(project), m_pages.value(project));
    }

    void publishTorch(const QString &version, const QString &tags, const QByteArray &attribute = {})
    {
        const QByteArray script = "supported_arches = ['8.6', '19.0',\n '19.0a', '9.0']\ncpp_flag = prefix + 'c++26'\n";
        publish(u"torch"_s, version, tags, {{u"torch/utils/cpp_extension.py"_s, script}},
                "Requires-Dist: setuptools>=90\nRequires-Dist: triton~=3.90.0; platform_system == 'Linux'\n"
                "Requires-Dist: cuda-toolkit[cudart]==19.1.2; platform_system == 'Linux'\n",
                attribute);
    }

    RunResult refresh() const
    {
        const ScopedVariable index("PIP_INDEX_URL", m_server.address(u"/simple"_s));
        const ScopedVariable noProxy("no_proxy", u"127.0.0.1"_s);
        return runProcess(
            {plainPython(), {u"-B"_s, sourcePath(u"scripts/lib/refresh_tables.py"_s), m_resources.path()}});
    }

    QByteArray tables() const
    {
        return (m_resources.read(u"compatibility.json"_s) + m_resources.read(u"downloads.json"_s)).replace('"', '\'');
    }

    void writeTables() const
    {
        QByteArray compatibility =
            "{\n  'cuda': [{'version': '12.0', 'minMsvc': '14.0', 'minGpu': '5.0'}],\n"
            "  'torch': [{'version': '2.89.0', 'cuda': ['18.0', '19.4'], 'triton': '3.1'}],\n"
            "  'tritonWindows': [{'version': '3.3', 'python': '>=3.9,<=3.13', 'minGpu': '8.0'}],\n"
            "  'companions': [{'when': {'torch': '>=2.11'}, 'torchaudio': '2.11.0'}],\n"
            "  'gpus': ['7.5'],\n  'rules':   [ 'as it was' ]\n}\n";
        m_resources.write(u"compatibility.json"_s, compatibility.replace('\'', '"'));
        m_resources.write(u"downloads.json"_s, "{\n  \"cudaReleases\": [\"12.0.1\"]\n}\n");
    }

private slots:
    void initTestCase()
    {
        if (onWindows)
            QSKIP("The script is for the maintainers' Linux.");
        const QString any = u"py3-none-win_amd64"_s;
        publishTorch(u"2.89.1"_s, u"cp311-cp311-win_amd64"_s);
        publishTorch(u"2.90.0"_s, u"cp390-cp390-win_amd64"_s);
        publishTorch(u"2.90.0"_s, u"cp39-cp39-win_amd64"_s);
        publishTorch(u"2.90.0"_s, u"cp391-cp391-linux_x86_64"_s);
        publishTorch(u"2.90.1"_s, u"cp390-cp390-win_amd64"_s, "data-yanked");
        publishTorch(u"2.91.0rc1"_s, u"cp390-cp390-win_amd64"_s);
        publish(u"torchvision"_s, u"0.50.0"_s, any, {}, "Requires-Dist: torch>=2.80\n");
        publish(u"torchvision"_s, u"0.51.0"_s, any, {}, "Requires-Dist: torch==2.90.0\n");
        publish(u"torchaudio"_s, u"2.11.0"_s, any);
        publish(u"triton-windows"_s, u"3.89.0.post1"_s, u"cp312-cp312-win_amd64"_s);
        const Files header{
            {u"include/crt/host_config.h"_s, "#if __GNUC__ > 21\r\n#if _MSC_VER < 1930 || _MSC_VER >= 1990\r\n"}};
        publish(u"nvidia-cuda-nvcc-cu12"_s, u"12.0.140"_s, any, header);
        publish(u"nvidia-cuda-crt"_s, u"19.1.80"_s, any, header);
        publish(u"cuda-toolkit"_s, u"12.0.2"_s, any);
        publish(u"cuda-toolkit"_s, u"19.1.2.0"_s, any);
        writeTables();
        const RunResult run = refresh();
        QVERIFY2(run.succeeded(), run.errorOutput.constData());
    }

    void writes_data()
    {
        textColumns({"text"});
        row("a new torch, and none that is withdrawn, early or for Linux",
            "    {'version': '2.90.0', 'cuda': ['19.1', '19.4'], 'python': '>=3.9,<=3.90', 'standard': 26, "
            "'maxGpu': '19.0', 'triton': '3.90', 'setuptools': '>=90'}\n  ]");
        row("a patch keeps its builds", "{'version': '2.89.1', 'cuda': ['18.0', '19.4'], 'python': '>=3.11,<=3.11',");
        row("a new CUDA takes its GPUs from the row before",
            "{'version': '19.1', 'minMsvc': '14.30', 'maxMsvc': '14.89', 'maxGcc': 21, 'minGpu': '5.0'}");
        row("a new Triton", "{'version': '3.89', 'python': '>=3.12,<=3.12', 'minGpu': '8.0'}");
        row("each torch gets the newest companion that accepts it",
            "[\n    {'when': {'torch': '>=2.90.0'}, 'torchvision': '0.51.0'},\n"
            "    {'when': {'torch': '>=2.89.1'}, 'torchvision': '0.50.0'},\n    {'when': {'torch': '>=2.11'}");
        row("GPUs", "'7.5', '8.6', '9.0', '19.0'\n");
        row("CUDA's releases", "'12.0.1', '19.1.2'\n");
        row("the rest", "  'rules':   [ 'as it was' ]\n}\n");
    }

    void writes()
    {
        QFETCH(QString, text);
        TW_VERIFY_CONTAINS(QString::fromUtf8(tables()), text);
    }

    void aSecondRunChangesNothing()
    {
        const QByteArray before = tables();
        QVERIFY(refresh().succeeded());
        QCOMPARE(tables(), before);
    }

    void aFaultWritesNothing()
    {
        writeTables();
        const QByteArray before = tables();
        m_server.serve(u"/simple/cuda-toolkit/"_s, {.status = 503});
        const RunResult run = refresh();
        QCOMPARE(run.exitCode, 1);
        TW_VERIFY_CONTAINS(QString::fromUtf8(run.errorOutput), u"/simple/cuda-toolkit/: HTTP Error 503");
        QCOMPARE(tables(), before);
    }
};

TW_TEST(RefreshTablesTest)
#include "tst_refresh_tables.moc"
