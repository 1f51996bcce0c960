#include "tests/windows/stand_in_pc.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QSettings>

#include <windows.h>

namespace tw::test {
namespace {

const QString callFolder = u"C:/stand-in calls"_s;

QByteArray bytesOf(const QString &path)
{
    return valueOrAbort(readFile(path));
}

void putStandIn(const QString &path)
{
    writeOrAbort(path, bytesOf(builtProgram(u"stand-in"_s)));
}

Json studioInstance(const QString &folder, const char *version, const std::string &edition, const char *name)
{
    return {{"installationPath", nativePath(folder)},
            {"installationVersion", version},
            {"productId", "Microsoft.VisualStudio.Product." + edition},
            {"displayName", name},
            {"isPrerelease", edition == "BuildTools"},
            {"isComplete", true},
            {"isRebootRequired", false}};
}

} // namespace

const QString StandInPc::community = u"C:/Program Files/Microsoft Visual Studio/2022/Community"_s;
const QString StandInPc::buildTools = u"D:/开发 R&D (x86)/18/BuildTools"_s;
const QString StandInPc::vswhere = u"C:/Program Files (x86)/Microsoft Visual Studio/Installer/vswhere.exe"_s;
const QString StandInPc::cuda12 = u"C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA/v12.8"_s;
const QString StandInPc::cuda13 = u"D:/SDKs/CUDA 13"_s;

void requireWine()
{
    if (!::GetProcAddress(::GetModuleHandleW(L"ntdll.dll"), "wine_get_version") || !QDir(u"D:/"_s).exists())
        qFatal("These tests change the machine. Run them through scripts/test-windows, in a Wine prefix of their own.");
}

StandInPc::StandInPc()
{
    requireWine();
    writeOrAbort(own(callFolder) + u"/vcvarsall.txt"_s);
}

StandInPc::~StandInPc()
{
    for (const QString &path : std::as_const(m_paths))
        QFileInfo(path).isDir() ? QDir(path).removeRecursively() : QFile::remove(path);
    for (const QString &key : std::as_const(m_keys))
        QSettings(key.section(u'\\', 0, -2), QSettings::NativeFormat).remove(key.section(u'\\', -1));
}

QString StandInPc::own(const QString &path)
{
    m_paths << path;
    return path;
}

void StandInPc::setRegistry(const QString &key, const QString &name, const QString &value)
{
    m_keys << key;
    QSettings(key, QSettings::NativeFormat).setValue(name.isEmpty() ? u"."_s : name, value);
}

void StandInPc::installStudio(const QString &folder, const QStringList &toolsets)
{
    writeOrAbort(own(folder) + u"/VC/Auxiliary/Build/vcvarsall.bat"_s,
                 bytesOf(sourcePath(u"tests/windows/stand-ins/stand-in-vcvarsall.bat"_s)));
    writeOrAbort(folder + u"/Common7/Tools/VsDevCmd.bat"_s);
    for (const QString &toolset : toolsets) {
        const QDir tools(folder + u"/VC/Tools/MSVC/"_s + toolset);
        putStandIn(tools.filePath(u"bin/Hostx64/x64/cl.exe"_s));
        putStandIn(tools.filePath(u"bin/Hostx64/x64/link.exe"_s));
        writeOrAbort(tools.filePath(u"bin/Hostx64/x64/stand-in-module.dll"_s),
                     bytesOf(QCoreApplication::applicationDirPath() + u"/stand-in-module.dll"_s));
        const QByteArray oldest = toolset < u"14.35" ? "11.6" : "12.4";
        writeOrAbort(tools.filePath(u"include/yvals_core.h"_s),
                     "_EMIT_STL_ERROR(STL1002, \"Unexpected compiler version, expected CUDA " + oldest
                         + " or newer.\");\r\n");
        writeOrAbort(tools.filePath(u"lib/x64/msvcrt.lib"_s));
    }
}

void StandInPc::installVisualStudios(const QStringList &toolsets)
{
    installStudio(community, toolsets);
    installStudio(buildTools, {u"14.50.35717"_s});
    const Json instances = {studioInstance(community, "17.14.36518.9", "Community", "Visual Studio Community 2022"),
                            studioInstance(buildTools, "18.0.11205.157", "BuildTools", "Visual Studio 生成工具 2026")};
    putStandIn(vswhere);
    // Only so that its fixes are offered: it is never started.
    writeOrAbort(QFileInfo(vswhere).path() + u"/setup.exe"_s);
    writeOrAbort(own(QFileInfo(vswhere).path()) + u"/stand-in-instances.json"_s, jsonBytes(instances));
    const QString states = own(u"C:/ProgramData/Microsoft/VisualStudio"_s) + u"/Packages/_Instances/%1/state.json"_s;
    for (const Json &instance : instances) {
        const Json state = {{"installationPath", instance["installationPath"]},
                            {"installationVersion", instance["installationVersion"]},
                            {"product", {{"id", instance["productId"]}}}};
        writeOrAbort(states.arg(sha256(jsonBytes(state)).left(8)), jsonBytes(state));
    }

    const QString kit = own(u"C:/Program Files (x86)/Windows Kits/10"_s);
    for (const QString &file : {u"/Include/%1/um/Windows.h"_s, u"/Include/%1/ucrt/corecrt.h"_s, u"/bin/%1/x64/rc.exe"_s,
                                u"/Lib/%1/ucrt/x64/ucrt.lib"_s, u"/Lib/%1/um/x64/kernel32.lib"_s})
        writeOrAbort(kit + file.arg(u"10.0.26100.0"));
    setRegistry(uR"(HKEY_LOCAL_MACHINE\SOFTWARE\WOW6432Node\Microsoft\Windows Kits\Installed Roots)"_s, u"KitsRoot10"_s,
                nativePath(kit + u'/'));
}

void StandInPc::copyToolkit(const QString &folder, const QString &version, int firstUnsupportedMsvc)
{
    putStandIn(own(folder) + u"/bin/nvcc.exe"_s);
    writeOrAbort(folder + u"/version.json"_s, jsonBytes({{"cuda", {{"version", version}}}}));
    writeOrAbort(folder + u"/include/crt/host_config.h"_s,
                 "#if _MSC_VER < 1910 || _MSC_VER >= " + QByteArray::number(firstUnsupportedMsvc)
                     + "\n#error\n#endif\n");
    for (const QString &file : {u"include/cuda_runtime.h"_s, u"include/thrust/complex.h"_s, u"include/cublas_v2.h"_s,
                                u"include/cusparse.h"_s, u"include/cusolverDn.h"_s, u"lib/x64/cudart.lib"_s})
        writeOrAbort(folder + u'/' + file);
}

void StandInPc::installToolkits()
{
    for (const auto &[folder, version] : {std::pair(cuda12, u"12.8.93"_s), std::pair(cuda13, u"13.0.88"_s)}) {
        copyToolkit(folder, version, 1950);
        setRegistry(uR"(HKEY_LOCAL_MACHINE\SOFTWARE\NVIDIA Corporation\GPU Computing Toolkit\CUDA\v)"_s
                        + version.section(u'.', 0, 1),
                    u"InstallDir"_s, nativePath(folder));
    }
}

void StandInPc::installGpu(const QString &name, const QString &capability)
{
    putStandIn(own(u"C:/Windows/System32/nvidia-smi.exe"_s));
    writeOrAbort(own(u"C:/Windows/System32/stand-in-gpu.json"_s),
                 jsonBytes({{"name", name}, {"compute_cap", capability}}));
}

QString StandInPc::installComfyUi()
{
    const QString folder = own(u"D:/ComfyUI_windows_portable"_s);
    const QDir python = QFileInfo(plainPython()).dir();
    writeOrAbort(folder + u"/ComfyUI/main.py"_s);
    for (const QString &name : {u"python.exe"_s, u"python311.dll"_s, u"vcruntime140.dll"_s, u"zlib.dll"_s})
        writeOrAbort(folder + u"/python_embeded/"_s + name, bytesOf(python.filePath(name)));
    // pip needs these, which conda keeps elsewhere.
    const QString libraries = python.filePath(u"Library/bin"_s);
    for (const QString &library : filesIn(libraries, u"ffi*.dll"_s) + filesIn(libraries, u"lib*.dll"_s))
        writeOrAbort(folder + u"/python_embeded/"_s + QFileInfo(library).fileName(), bytesOf(library));
    const QStringList paths{python.filePath(u"Lib"_s), python.filePath(u"DLLs"_s), u"."_s, u"import site"_s};
    writeOrAbort(folder + u"/python_embeded/python311._pth"_s, nativePath(paths.join(u'\n')).toUtf8());
    return folder;
}

QList<StandInCall> StandInPc::calls(const QString &tool)
{
    QList<StandInCall> calls;
    for (const QString &file : filesIn(callFolder, tool + u"-*"_s)) {
        calls.emplace_back();
        for (const QString &line : QString::fromUtf8(bytesOf(file)).split(u'\n'))
            calls.last().insert(line.section(u'=', 0, 0).toUpper(), line.section(u'=', 1));
    }
    return calls;
}

qsizetype StandInPc::vcvarsCalls()
{
    return bytesOf(callFolder + u"/vcvarsall.txt"_s).count('\n');
}

CliRun runJson(const QStringList &arguments)
{
    return runCli(arguments + QStringList{u"--json"_s});
}

QStringList column(const Json &document, const char *list, const char *field)
{
    QStringList values;
    for (const JsonReader &item : JsonReader(document, {}).objects(list))
        values << QDir::fromNativeSeparators(item.string(field));
    return values;
}

} // namespace tw::test
