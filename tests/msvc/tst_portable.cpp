#include "core/platform/files.h"
#include "tests/msvc/provocation.h"
#include "tests/support/mirrors.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace tw::test {
namespace {

/// What NuGet's package of this Python holds for compiling.
Files developmentFiles(const QDir &python)
{
    Files files;
    for (const QString &part : {u"include"_s, u"libs"_s}) {
        for (QDirIterator entry(python.filePath(part), QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
            const QString file = entry.next();
            files.insert(u"tools/"_s + python.relativeFilePath(file), valueOrAbort(readFile(file)));
        }
    }
    return files;
}

void serveDevelopmentFiles(HttpServer &server, const QString &python)
{
    useMirror(serveNuGetPython(server, evaluate(python, u"import platform; print(platform.python_version())"_s),
                               developmentFiles(groundPath(u"torch-2.10"_s))));
}

} // namespace

/// ComfyUI portable's Python: a ._pth file, no headers, and a space in its path.
class PortableTest : public QObject
{
    Q_OBJECT

private slots:
    void getsItsHeadersAndBuilds()
    {
        const Provocation provocation(u"long/path-special-characters"_s);
        const QString comfy = groundPath(u"ComfyUI_windows_portable"_s);
        const QString python = comfy + u"/python_embeded/python.exe"_s;
        const QStringList build{u"build"_s, provocation.folder(), u"--python"_s, nativePath(comfy), u"--json"_s};
        HttpServer server;
        serveDevelopmentFiles(server, python);

        const CliRun blocked = runCli(build);
        QVERIFY2(blocked.at("/outcome") == u"blocked", blocked.all());
        QCOMPARE(blocked.at("/causes/0/id"), u"python-headers-missing");

        const CliRun bare = runCli(build + QStringList{u"--no-precautions"_s});
        TW_VERIFY_EXIT(bare, 1);
        keepLog(bare.at("/log"), u"portable"_s);
        QVERIFY2(bare.at("/causes/0/id") == u"python-headers-missing", bare.all());

        const CliRun built = runCli(build + QStringList{u"--fix"_s, bare.at("/causes/0/fixes/0/id"), u"--auto-fix"_s});
        TW_VERIFY_EXIT(built, 0);
        QCOMPARE(built.at("/fixesTried"), uR"(["add-python-headers","patch-path-map"])");
        QCOMPARE(evaluate(python, u"import torch, sample; print(sample._C.__doc__)"_s), u"Built for real.");

        QCOMPARE(GroundUser::undoEverything(), 2);
        QVERIFY(!QFileInfo::exists(comfy + u"/python_embeded/Include/Python.h"_s));
        TW_VERIFY_CONTAINS(evaluate(python, u"import sample"_s), u"No module named 'sample'");
    }

    void narrowsHardCodedArchitectures()
    {
        const GroundUser user({u"13.0"_s});
        const QString python = pythonWithTorch(u"2.10"_s);
        const CliRun built = runCli({u"build"_s, sourcePath(u"tests/real/gpu-lists"_s), u"--python"_s, python,
                                     u"--arch"_s, u"8.6"_s, u"--no-install"_s, u"--json"_s});
        TW_VERIFY_EXIT(built, 0);
        TW_VERIFY_CONTAINS(built.errors, u"[5/5] ");
        QCOMPARE(runOrAbort({python, {sourcePath(u"tests/real/gpu-lists/compiled_for.py"_s), built.at("/wheel")}})
                     .simplified(),
                 u"many=800 outdated=860 overwritten=860 picky=900 special=900");
    }

    void getsItsImportLibrary()
    {
        const Provocation provocation(u"long/cl-not-on-path"_s);
        HttpServer server;
        serveDevelopmentFiles(server, provocation.python());
        const SpoiledFile library(groundPath(u"torch-2.10/libs/python313.lib"_s), std::nullopt);

        const CliRun bare = provocation.run(u"build"_s, {u"--no-precautions"_s});
        TW_VERIFY_EXIT(bare, 1);
        keepLog(bare.at("/log"), u"python-lib-missing"_s);
        QVERIFY2(bare.at("/causes/0/id") == u"python-lib-missing", bare.all());

        const CliRun built = provocation.run(u"build"_s, {u"--fix"_s, bare.at("/causes/0/fixes/0/id")});
        TW_VERIFY_EXIT(built, 0);
        QCOMPARE(built.at("/fixesTried"), uR"(["add-python-headers"])");
        QCOMPARE(GroundUser::undoEverything(), 2);
    }
};

TW_TEST(PortableTest)

} // namespace tw::test

#include "tst_portable.moc"
