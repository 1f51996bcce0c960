#include "core/base/json.h"
#include "core/journal/journal.h"
#include "core/machine/detect.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/store/store.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class DownloadingFixesTest : public QObject
{
    Q_OBJECT

    /// A stand-in for NVIDIA's site, with a manifest of the real shape.
    struct Redist
    {
        Redist()
        {
            useMirror({{u"cudaArchives"_s, server.address(u"/redist/"_s)}});
            valueOrAbort(makeFolder(dataPath(u"toolkits"_s)));
            context.machine.cuda.clear();
            add(u"cuda_nvcc"_s,
                {{u"bin/nvcc"_s, "#!/bin/sh\necho 'Cuda compilation tools, release 12.8, V12.8.93'\n"}});
            add(u"cuda_cudart"_s, {{u"include/cuda_runtime.h"_s, "runtime"}});
            add(u"libcublas"_s, {{u"include/cublas_v2.h"_s, "cublas"}});
            add(u"nsight_compute"_s, {{u"unneeded"_s, {}}});
        }

        static QString pathOf(const QString &name) { return u"%1/windows-x86_64/%1-12.8.93-archive.zip"_s.arg(name); }

        QByteArray add(const QString &name, const Files &files, qint64 size = 0)
        {
            Files inside{{name + u"-archive/LICENSE"_s, "licence"}};
            for (auto file = files.begin(); file != files.end(); ++file)
                inside.insert(name + u"-archive/"_s + file.key(), *file);
            QByteArray zip = zipBytes(inside);
            const Json archive{{"relative_path", pathOf(name)},
                               {"sha256", sha256(zip)},
                               {"md5", "unused"},
                               {"size", QString::number(size > 0 ? size : zip.size())}};
            manifest[name.toStdString()] = {{"name", name}, {"license", "CUDA Toolkit"}, {"windows-x86_64", archive}};
            server.serve(u"/redist/redistrib_12.8.1.json"_s, jsonBytes(manifest));
            server.serve(u"/redist/"_s + pathOf(name), zip);
            return zip;
        }

        Result<FixOutcome> install() const { return applyFix(fixNamed(u"install-private-cuda"_s), context); }

        FreshHome home;
        HttpServer server;
        Json manifest{{"release_date", "2025-03-06"}, {"release_label", "12.8.1"}, {"release_product", "cuda"}};
        FixContext context = windowsContext();
    };

    /// A stand-in for NuGet, and an embedded Python without headers.
    struct NuGet
    {
        NuGet()
        {
            useMirror(serveNuGetPython(server, u"3.12.10"_s,
                                       {{u"tools/include/Python.h"_s, "header"},
                                        {u"tools/include/cpython/object.h"_s, "object"},
                                        {u"tools/libs/python312.lib"_s, "library"},
                                        {u"tools/Lib/os.py"_s, "unneeded"}}));
            Python &python = context.machine.pythons.first();
            python.version = u"3.12.11"_s;
            python.basePrefix = scratch.path();
            python.includeFolder = scratch.path(u"Include"_s);
        }

        QString add() const { return errorOf(applyFix(fixNamed(u"add-python-headers"_s), context)); }

        FreshHome home;
        HttpServer server;
        Scratch scratch;
        FixContext context = windowsContext();
    };

private slots:
    void installsAToolkitThatDetectionFinds()
    {
        const Redist redist;
        const Result<FixPreview> preview = previewFix(fixNamed(u"install-private-cuda"_s), redist.context);
        TW_VERIFY_OK(preview);
        TW_VERIFY_CONTAINS(preview->licenceUrl, u"nvidia.com"_s);
        QVERIFY(redist.server.requests().isEmpty());

        const Result<FixOutcome> outcome = redist.install();
        TW_VERIFY_OK(outcome);
        const QString toolkit = outcome->choices.cuda;
        QCOMPARE(readFile(toolkit + u"/include/cublas_v2.h"_s).valueOr({}), "cublas");
        QVERIFY(!QFile::exists(toolkit + u"/unneeded"_s));
        QCOMPARE(sizeOnDisk(dataPath(u"downloads"_s)), 0);
        QCOMPARE(redist.install()->changeId, QString());
        if (onWindows)
            QSKIP("The stand-in for nvcc is a shell script.");
        const Result<Machine> machine = detectMachine({plainPython()});
        TW_VERIFY_OK(machine);
        QVERIFY(std::any_of(machine->cuda.begin(), machine->cuda.end(), [&](const CudaToolkit &found) {
            return found.path == toolkit && found.version == u"12.8"_s && found.origin == u"private"_s;
        }));
    }

    void toolkitSurvivesAStopAtEveryWrite()
    {
        const Redist redist;
        QCOMPARE(faultAtAnyStop(dataPath(u"toolkits"_s), [&] { return errorOf(redist.install()); }), QString());
    }

    void suppliesNvrtc_data()
    {
        QTest::addColumn<bool>("isPrivate");
        QTest::newRow("beside another toolkit that lacks it") << false;
        QTest::newRow("into a private toolkit that lacks it") << true;
    }

    void suppliesNvrtc()
    {
        QFETCH(bool, isPrivate);
        Redist redist;
        const QString folder = dataPath(u"toolkits/cuda-12.8"_s);
        if (isPrivate)
            TW_VERIFY_OK(redist.install());
        redist.add(u"cuda_nvrtc"_s, {{u"include/nvrtc.h"_s, "nvrtc"}});
        redist.context.machine.cuda = {{.version = u"12.8"_s,
                                        .path = isPrivate ? folder : u"C:/conda/Library"_s,
                                        .missingLibraries = {u"libnvrtc"_s}}};
        const Files before = snapshot(dataPath(u"toolkits"_s));
        const qsizetype requests = redist.server.requests().size();
        TW_VERIFY_OK(redist.install());
        QCOMPARE(readFile(folder + u"/include/nvrtc.h"_s).valueOr({}), "nvrtc");
        QCOMPARE(readFile(folder + u"/include/cuda_runtime.h"_s).valueOr({}), "runtime");
        QCOMPARE(redist.server.requests().size() - requests, isPrivate ? 2 : 5);
        TW_VERIFY_OK(undoChange({}));
        QCOMPARE(firstDifference(snapshot(dataPath(u"toolkits"_s)), before), QString());
    }

    void failureInstallsNothing_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("cut off") << "cut off";
        QTest::newRow("wrong hash") << "published hash";
        QTest::newRow("404") << "answered 404";
        QTest::newRow("redirect to nothing") << "answered 404";
        QTest::newRow("full disk") << "disk is full";
        QTest::newRow("entry with ..") << "leads outside";
        QTest::newRow("login page") << "redistrib_12.8.1.json";
    }

    void failureInstallsNothing()
    {
        QFETCH(QString, message);
        const QByteArray fault = QTest::currentDataTag();
        Redist redist;
        const QString last = u"libcusolver"_s;
        QByteArray zip = redist.add(last, {{fault == "entry with .." ? u"../../x"_s : u"x"_s, "solver"}},
                                    fault == "full disk" ? qint64(1) << 60 : 0);
        const QMap<QByteArray, HttpServer::Response> answers{
            {"cut off", {.body = zip, .cutAfter = 50, .ranges = false}},
            {"wrong hash", {QByteArray(zip).replace("solver", "salver")}},
            {"404", {{}, 404}},
            {"redirect to nothing", {{}, 302, {{"Location", "/gone"}}}}};
        redist.server.serve(u"/redist/"_s + Redist::pathOf(last), answers.value(fault, {zip}));
        if (fault == "login page")
            redist.server.serve(u"/redist/redistrib_12.8.1.json"_s, QByteArray("<html>"));
        TW_VERIFY_CONTAINS(errorOf(redist.install()), message);
        QCOMPARE(snapshot(dataPath(u"toolkits"_s)).keys() + snapshot(dataPath(u"backups"_s)).keys(), QStringList());
        QVERIFY(listChanges().changes.isEmpty());
    }

    void choosesAnotherToolkitThanTheOneThatFailed()
    {
        FixContext context = windowsContext();
        const FixInfo fix = fixNamed(u"install-private-cuda"_s);
        QVERIFY(previewFix(fix, context)->alreadyApplied);
        context.failedWith = {u"C:/CUDA/v12.8"_s, u"C:/CUDA/v12.9"_s};
        TW_VERIFY_CONTAINS(previewFix(fix, context)->summary, u"CUDA 12.6.3"_s);
        TW_VERIFY_CONTAINS(errorOf(previewFix(fixNamed(fix.id, {{u"cudaVersion"_s, u"../x"_s}}), context)),
                           u"not a version"_s);
    }

    void addsPythonsHeaders()
    {
        const NuGet nuget;
        nuget.scratch.write(u"Include/cpython/object.h"_s, "the user's");
        QCOMPARE(faultAtAnyStop(nuget.scratch.path(), [&] { return nuget.add(); }), QString());
        QCOMPARE(nuget.add(), QString());
        QCOMPARE(nuget.scratch.read(u"Include/Python.h"_s), "header");
        QCOMPARE(nuget.scratch.read(u"libs/python312.lib"_s), "library");
        QCOMPARE(nuget.scratch.read(u"Include/cpython/object.h"_s), "the user's");
        QVERIFY(!QFile::exists(nuget.scratch.path(u"Lib"_s)));
        QVERIFY(previewFix(fixNamed(u"add-python-headers"_s), nuget.context)->alreadyApplied);
    }

    void addsHeadersWithoutNuGetsCatalogue_data()
    {
        QTest::addColumn<QByteArray>("hashed");
        QTest::addColumn<bool>("added");
        QTest::newRow("the server states the hash") << "package"_ba << true;
        QTest::newRow("it states another") << "other"_ba << false;
        QTest::newRow("it states none, and the download breaks off") << QByteArray() << true;
    }

    void addsHeadersWithoutNuGetsCatalogue()
    {
        QFETCH(QByteArray, hashed);
        NuGet nuget;
        HttpServer::Response package{
            .body = zipBytes({{u"tools/include/Python.h"_s, "header"}, {u"tools/libs/python312.lib"_s, {}}})};
        package.cutAfter = package.body.size() - 1;
        const QByteArray hash =
            QCryptographicHash::hash(hashed == "package" ? package.body : hashed, QCryptographicHash::Sha512);
        if (!hashed.isEmpty()) {
            package.headers.insert("x-ms-meta-SHA512", hash.toBase64());
            package.cutAfter = -1;
        }
        nuget.server.serve(u"/flat/python/3.12.10/python.3.12.10.nupkg"_s, package);
        nuget.server.serve(u"/entry"_s, {.body = "ResourceNotFound", .status = 404});
        const QString error = nuget.add();
        QVERIFY2(error.isEmpty() || error.contains(u"published hash"), qPrintable(error));
        QTEST(QFile::exists(nuget.scratch.path(u"Include/Python.h"_s)), "added");
    }

    void takesNoOtherHeaders()
    {
        NuGet nuget;
        nuget.server.serve(u"/flat/python/3.12.10/python.3.12.10.nupkg"_s,
                           zipBytes({{u"tools/include/Python.h"_s, {}}}));
        TW_VERIFY_CONTAINS(nuget.add(), u"published hash"_s);
        nuget.context.machine.pythons.first().version = u"3.13.1"_s;
        TW_VERIFY_CONTAINS(nuget.add(), u"no Python 3.13.1"_s);
        QVERIFY(snapshot(nuget.scratch.path()).isEmpty());
    }
};

TW_TEST(DownloadingFixesTest)
#include "tst_downloading_fixes.moc"
