#include "core/fix/offers.h"
#include "core/journal/journal.h"
#include "core/platform/download.h"
#include "core/platform/files.h"
#include "core/store/store.h"
#include "core/store/tools_folder.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/microsoft.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class GetToolsTest : public QObject
{
    Q_OBJECT

    /// Windows with torch for CUDA 13.0 and no tool, and stand-ins for Microsoft and for the package index.
    struct BarePc
    {
        BarePc()
        {
            useMirror(microsoft.addresses());
            valueOrAbort(makeFolder(toolsFolder()));
            Machine &machine = context.machine;
            machine.cuda.clear();
            machine.msvc.clear();
            machine.visualStudios.clear();
            machine.windowsSdks.clear();
            machine.git.clear();
            python().packages.remove(u"ninja"_s);
            python().packages.insert(u"torch"_s, u"2.10.0+cu130"_s);
            python().torch.cuda = u"13.0"_s;
            publishToolset(u"Microsoft.VC.14.44.17.14"_s, u"14.44.35207"_s);
            microsoft.publishSdk(sdk, sdkFiles);
            publishWheels();
        }

        Python &python() { return context.machine.pythons.first(); }

        void publishToolset(const QString &prefix, const QString &version)
        {
            microsoft.publishToolset(prefix, version,
                                     {{u"bin/Hostx64/x64/cl.exe"_s, version.toUtf8()},
                                      {u"bin/Hostx64/x64/vctip.exe"_s, "telemetry"},
                                      {u"bin/Hostx64/x64/1033/clui.dll"_s, "English"},
                                      {u"include/vcruntime.h"_s, {}},
                                      {u"lib/x64/libcmt.lib"_s, {}},
                                      {u"lib/x64/msvcrt.lib"_s, {}}});
        }

        void publishWheels()
        {
            const JsonReader tools = knowledge().lists(u"tools"_s);
            const Facts versions = tools.object("cudaWheelVersions").stringMap("13.0");
            for (const auto &[component, version] : versions.asKeyValueRange()) {
                const QString name = tools.object("cudaComponents").object(qPrintable(component)).string("wheel");
                publish(name, version, {{u"nvidia/cu13/include/%1.h"_s.arg(component), "header"}});
            }
            const auto versionOf = [&](const char *name) {
                return tools.object("helpers").object(name).string("version");
            };
            publish(u"ninja"_s, versionOf("ninja"), {{u"ninja-1.data/scripts/ninja.exe"_s, "ninja"}});
            publish(u"cmake"_s, versionOf("cmake"), {{u"cmake/data/bin/cmake.exe"_s, "cmake"}});
        }

        void publish(const QString &name, const QString &version, const Files &files)
        {
            const QString file = u"%1-%2-py3-none-win_amd64.whl"_s.arg(QString(name).replace(u'-', u'_'), version);
            wheelPaths.insert(name, u"/files/"_s + file);
            publishWheel(server, u"/simple"_s, file, zipBytes(files));
        }

        Result<FixOutcome> getTools(const Task &task = {}) const
        {
            return applyFix(fixNamed(u"get-tools"_s), context, task);
        }

        static QStringList installed() { return QDir(toolsFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot); }
        static QByteArray toolFile(const QString &path) { return readFile(toolsFolder() + u'/' + path).valueOr({}); }

        qsizetype requestsFor(const QString &part) const
        {
            return std::ranges::count_if(server.requests(),
                                         [&](const HttpServer::Request &one) { return one.target.contains(part); });
        }

        const QString sdk = u"10.0.26100.9457"_s;
        const Files sdkFiles{
            {u"Include/um/Windows.h"_s, "windows"}, {u"Lib/ucrt/x64/ucrt.lib"_s, {}}, {u"bin/x64/rc.exe"_s, {}}};
        const QString headersPackage = u"Microsoft.VC.14.44.17.14.CRT.Headers.base"_s;
        FreshHome home;
        PlainNetwork network;
        HttpServer server;
        ScopedVariable index{"PIP_INDEX_URL", server.address(u"/simple"_s)};
        StandInMicrosoft microsoft{server};
        QMap<QString, QString> wheelPaths;
        FixContext context = windowsContext();
    };

private slots:
    void onePreviewOneChangeOneUndo()
    {
        const BarePc pc;
        const Result<FixPreview> preview = previewFix(fixNamed(u"get-tools"_s), pc.context);
        TW_VERIFY_OK(preview);
        QCOMPARE(preview->licences().size(), 3);
        TW_VERIFY_CONTAINS(preview->summary, u"GB to download"_s);
        QVERIFY(pc.server.requests().isEmpty());

        QList<Progress> progress;
        const Result<FixOutcome> outcome = pc.getTools({.onProgress = [&](const Progress &now) { progress << now; }});
        TW_VERIFY_OK(outcome);
        QCOMPARE(BarePc::installed(), (QStringList{u"cuda-13.0"_s, u"msvc-14.44"_s, u"ninja"_s}));
        QCOMPARE(outcome->choices.msvc, toolsFolder() + u"/msvc-14.44"_s);
        QCOMPARE(outcome->choices.cuda, toolsFolder() + u"/cuda-13.0"_s);
        const QString compiler = u"msvc-14.44/VC/Tools/MSVC/14.44.35207/bin/Hostx64/x64/"_s;
        QCOMPARE(BarePc::toolFile(compiler + u"1033/clui.dll"_s), "English");
        QVERIFY(!QFileInfo::exists(toolsFolder() + u'/' + compiler + u"vctip.exe"_s));
        QCOMPARE(BarePc::toolFile(u"msvc-14.44/Windows Kits/10/Include/10.0.26100.0/um/Windows.h"_s), "windows");
        QCOMPARE(BarePc::toolFile(u"cuda-13.0/include/cuda_nvcc.h"_s), "header");
        QCOMPARE(BarePc::toolFile(u"ninja/bin/ninja.exe"_s), "ninja");
        progress.removeIf([](const Progress &one) { return !one.activity.startsWith(u"Downloading"); });
        QVERIFY(progress.size() > 1 && std::ranges::is_sorted(progress, {}, &Progress::done));
        QCOMPARE(progress.first().total, progress.last().total);

        TW_VERIFY_OK(undoChange(outcome->changeId));
        QCOMPARE(BarePc::installed(), QStringList());
        QCOMPARE(sizeOnDisk(dataPath(u"downloads"_s)) + sizeOnDisk(dataPath(u"backups"_s)), 0);
    }

    void fetchesOnlyWhatTheBuildLacks_data()
    {
        QTest::addColumn<QStringList>("tools");
        QTest::newRow("it has a compiler") << QStringList{u"cuda-13.0"_s, u"ninja"_s};
        QTest::newRow("it has a toolkit and ninja") << QStringList{u"msvc-14.44"_s};
    }

    void fetchesOnlyWhatTheBuildLacks()
    {
        QFETCH(QStringList, tools);
        BarePc pc;
        const Machine equipped = windowsContext().machine;
        if (tools.contains(u"ninja")) {
            pc.context.machine.msvc = equipped.msvc;
            pc.context.machine.windowsSdks = equipped.windowsSdks;
        } else {
            pc.context.machine.cuda = equipped.cuda;
            pc.python().packages.insert(u"ninja"_s, u"1.13.0"_s);
        }
        TW_VERIFY_OK(pc.getTools());
        QCOMPARE(BarePc::installed(), tools);
    }

    void isNotOfferedWhereNothingLacks()
    {
        const FreshHome home;
        QVERIFY(!offerTools(windowsContext()));
    }

    void anOldCudaGetsItsOldCompilerBesideANewOne()
    {
        BarePc pc;
        TW_VERIFY_OK(pc.getTools());
        pc.publishToolset(u"Microsoft.VC.14.39.17.9"_s, u"14.39.33519"_s);
        pc.context = windowsContext();
        pc.context.machine.cuda = {{.version = u"11.8"_s, .path = u"C:/CUDA/v11.8"_s}};
        pc.python().packages.insert(u"torch"_s, u"2.3.1+cu118"_s);
        pc.python().torch.cuda = u"11.8"_s;
        TW_VERIFY_OK(pc.getTools());
        QCOMPARE(BarePc::installed().filter(u"msvc"_s), (QStringList{u"msvc-14.39"_s, u"msvc-14.44"_s}));
    }

    void addsAComponentThatACauseNames()
    {
        BarePc pc;
        TW_VERIFY_OK(pc.getTools());
        const QString header = u"cuda-13.0/include/libcufft.h"_s;
        QCOMPARE(BarePc::toolFile(header), QByteArray());
        pc.context.machine.cuda = {
            {.version = u"13.0"_s, .path = toolsFolder() + u"/cuda-13.0"_s, .missingLibraries = {u"libcufft"_s}}};
        const qsizetype earlier = pc.requestsFor(u"/files/"_s);
        TW_VERIFY_OK(applyFix(fixNamed(u"install-private-cuda"_s, {{u"library"_s, u"libcufft"_s}}), pc.context));
        QCOMPARE(BarePc::toolFile(header), "header");
        QCOMPARE(pc.requestsFor(u"/files/"_s) - earlier, 1);
    }

    void cmakeStaysOutOfThePython()
    {
        const BarePc pc;
        TW_VERIFY_OK(applyFix(fixNamed(u"install-private-cmake"_s), pc.context));
        QCOMPARE(BarePc::toolFile(u"cmake/bin/cmake.exe"_s), "cmake");
        QVERIFY(previewFix(fixNamed(u"install-private-cmake"_s), pc.context)->alreadyApplied);
    }

    void aFaultInstallsNothing_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("wrong hash at Microsoft") << "published hash";
        QTest::newRow("wrong hash at NuGet") << "published hash";
        QTest::newRow("wrong hash at the index") << "published hash";
        QTest::newRow("no catalogue, and not the known package") << "published hash";
        QTest::newRow("an index without hashes") << "gives no hash";
        QTest::newRow("an index without that version") << "has no nvidia-cublas";
        QTest::newRow("a connection that is always cut") << "cut off";
        QTest::newRow("a manifest without the package") << "installer for the Build Tools";
        QTest::newRow("a channel without the manifest") << "installer for the Build Tools";
        QTest::newRow("an SDK with another layout") << "has no Windows.h";
        QTest::newRow("a login page") << "channel";
        QTest::newRow("a full disk") << "disk is full";
    }

    void aFaultInstallsNothing()
    {
        BarePc pc;
        HttpServer &server = pc.server;
        const QString sdkPath = u"/flat/microsoft.windows.sdk.cpp/%1/microsoft.windows.sdk.cpp.%1.nupkg"_s.arg(pc.sdk);
        const QString headersPath = StandInMicrosoft::pathOf(pc.headersPackage);
        const QString cublas = pc.wheelPaths.value(u"nvidia-cublas"_s);
        const auto enlarge = [&] {
            Json manifest = valueOrAbort(
                parseJson(valueOrAbort(httpGet(server.url(u"/download/VisualStudio.vsman"_s), {})).body, {}));
            manifest["packages"][0]["installSizes"]["targetDrive"] = qint64(1) << 60;
            server.serve(u"/download/VisualStudio.vsman"_s, jsonBytes(manifest));
        };
        const QMap<QByteArray, std::function<void()>> faults{
            {"wrong hash at Microsoft", [&] { server.serve(headersPath, "other"); }},
            {"wrong hash at NuGet", [&] { server.serve(sdkPath, "other"); }},
            {"wrong hash at the index", [&] { server.serve(cublas, "other"); }},
            {"no catalogue, and not the known package",
             [&] { server.serve(u"/catalog/microsoft.windows.sdk.cpp.%1.json"_s.arg(pc.sdk), {.status = 404}); }},
            {"an index without hashes",
             [&] {
                 server.serve(u"/simple/nvidia-cublas/"_s,
                              u"<a href=\"%1\">%2</a>"_s.arg(cublas, cublas.section(u'/', -1)).toUtf8());
             }},
            {"an index without that version", [&] { pc.publish(u"nvidia-cublas"_s, u"12.0"_s, {}); }},
            {"a connection that is always cut",
             [&] { server.serve(headersPath, {.body = QByteArray(500, 'x'), .cutAfter = 0, .ranges = false}); }},
            {"a manifest without the package", [&] { pc.microsoft.withdraw(pc.headersPackage); }},
            {"a channel without the manifest", [&] { server.serve(u"/download/channel"_s, "{}"); }},
            {"an SDK with another layout",
             [&] {
                 pc.microsoft.publishSdk(pc.sdk, {{u"Include/Windows.h"_s, {}}, {u"Lib/ucrt/x64/ucrt.lib"_s, {}}});
             }},
            {"a login page", [&] { server.serve(u"/download/channel"_s, "<html>"); }},
            {"a full disk", enlarge}};
        faults.value(QTest::currentDataTag())();
        QFETCH(QString, message);
        TW_VERIFY_CONTAINS(errorOf(pc.getTools()), message);
        QCOMPARE(snapshot(toolsFolder()).keys(), QStringList());
        if (message == u"disk is full")
            QCOMPARE(pc.requestsFor(u".vsix"_s) + pc.requestsFor(u".whl"_s), 0);
    }

    void cancelInstallsNothingAndTheNextTryGoesOn_data()
    {
        QTest::addColumn<QString>("activity");
        QTest::newRow("while downloading") << "nvidia_cusparse";
        QTest::newRow("after the first tool is in place") << "";
    }

    void cancelInstallsNothingAndTheNextTryGoesOn()
    {
        QFETCH(QString, activity);
        const BarePc pc;
        Task task;
        task.onProgress = [&](const Progress &progress) {
            if (activity.isEmpty() ? BarePc::installed().size() > 1 : progress.activity.contains(activity))
                task.cancellation.cancel();
        };
        QVERIFY(!pc.getTools(task));
        QVERIFY(task.isCancelled());
        QCOMPARE(snapshot(toolsFolder()).keys(), QStringList());
        TW_VERIFY_OK(pc.getTools());
        QCOMPARE(BarePc::installed().size(), 3);
        QCOMPARE(pc.requestsFor(pc.wheelPaths.value(u"nvidia-cuda-nvcc"_s)), 1);
    }

    void aCompilerSurvivesAStopAtEveryWrite()
    {
        const BarePc pc;
        const auto install = [&] { return errorOf(applyFix(fixNamed(u"install-private-msvc"_s), pc.context)); };
        QCOMPARE(faultAtAnyStop(toolsFolder(), install), QString());
    }

    void anUnsignedInstallerIsNotStarted()
    {
        BarePc pc;
        pc.server.serve(u"/vs/17/release/vs_BuildTools.exe"_s,
                        valueOrAbort(readFile(builtProgram(u"stand-in-vs-installer"_s))));
        const FixInfo fix = fixNamed(u"run-build-tools-installer"_s);
        const Result<FixPreview> preview = previewFix(fix, pc.context);
        TW_VERIFY_OK(preview);
        TW_VERIFY_CONTAINS(preview->changes.first(),
                           u"--add Microsoft.VisualStudio.Component.VC.14.44.17.14.x86.x64"_s);
        TW_VERIFY_CONTAINS(errorOf(applyFix(fix, pc.context)), u"no valid signature"_s);
        QVERIFY(listChanges().changes.isEmpty());
    }
};

TW_TEST(GetToolsTest)
#include "tst_get_tools.moc"
