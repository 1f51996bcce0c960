#include "core/machine/msvc_environment.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/machine/probes.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace tw {
namespace {

using Variables = QMap<QString, QString>;

constexpr StoredFormat captureFormat{.name = "torchwright-vcvars", .version = 1};
constexpr QStringView captureMarker = u"TORCHWRIGHT_ENVIRONMENT";

Error setupError(const MsvcToolset &toolset, const Sentence &reason)
{
    return failure(Tr::sentence("MSVC %1 cannot be set up: %2").arg(toolset.toolset, reason),
                   Tr::sentence("Repair it in the Visual Studio Installer, or choose another one."));
}

QString variableNamed(const Variables &variables, const QString &name)
{
    for (const auto &[key, value] : variables.asKeyValueRange()) {
        if (key.compare(name, Qt::CaseInsensitive) == 0)
            return value;
    }
    return {};
}

Command captureCommand(const MsvcToolset &toolset, const QProcessEnvironment &base)
{
    Command command{.program = base.value(u"SystemRoot"_s, u"C:/Windows"_s) + u"/System32/cmd.exe"_s,
                    .environment = base};
    // cmd expands the variable once and inside quotes, so no character of the path means anything to it. `call`
    // would expand it again. /d skips AutoRun, where conda installs itself, and /u makes `set` print UTF-16.
    command.environment.insert(u"TORCHWRIGHT_VCVARS"_s, nativePath(toolset.vcvars));
    command.environment.insert(u"VSCMD_SKIP_SENDTELEMETRY"_s, u"1"_s);
    command.nativeArguments = uR"(/d /u /v:off /s /c ""%TORCHWRIGHT_VCVARS%" x64 -vcvars_ver=)"_s + toolset.toolset
                              + u" && echo "_s + captureMarker.toString() + uR"(&& set")"_s;
    return command;
}

/// What the script printed: cmd's own lines are UTF-16, those of the programs that it starts are not.
QString scriptComplaint(QByteArray printed)
{
    const QString text = QString::fromLatin1(printed.replace('\0', "")).trimmed();
    const QString error = firstCapture(uR"((\[ERROR:.*))"_s, text);
    return (error.isEmpty() ? text.section(u'\n', -1) : error).trimmed().left(400);
}

Variables changedVariables(QByteArrayView listing, const QProcessEnvironment &before)
{
    Variables variables;
    const QString text = QStringDecoder(QStringDecoder::Utf16LE)(listing);
    for (const QString &line : text.split(QRegularExpression(u"\r?\n"_s))) {
        const QString name = line.section(u'=', 0, 0);
        if (const QString value = line.section(u'=', 1); !name.isEmpty() && before.value(name) != value)
            variables.insert(name, value);
    }
    return variables;
}

/// Whether INCLUDE and LIB lead to the C runtime and the Windows SDK.
bool reachesRuntimeAndSdk(const Knowledge &knowledge, const Variables &variables)
{
    const JsonReader needs = knowledge.lists(u"detection/environment"_s).object("toolsetFiles");
    for (const QString &name : needs.keys()) {
        const QStringList folders = variableNamed(variables, name).split(u';', Qt::SkipEmptyParts);
        for (const QString &file : needs.strings(qPrintable(name))) {
            if (std::ranges::none_of(folders, [&](const QString &folder) { return QDir(folder).exists(file); }))
                return false;
        }
    }
    return true;
}

Result<Variables> runVcvars(const Prober &prober, const MsvcToolset &toolset, const QProcessEnvironment &base)
{
    const Command command = captureCommand(toolset, base);
    const RunResult run = prober.host().run(command, prober.runOptions(prober.host().longTimeout));
    if (run.end == RunResult::End::Cancelled)
        return cancelled();
    if (run.end != RunResult::End::Exited)
        return setupError(toolset, run.error(toolset.vcvars).message);
    // The marker is searched for as bytes, because 8-bit output before it may have shifted the pairs.
    const qsizetype start = run.output.indexOf(QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(captureMarker)));
    const QString complaint = scriptComplaint(run.output.left(start < 0 ? run.output.size() : start) + run.errorOutput);
    if (start < 0)
        return setupError(toolset, complaint.isEmpty() ? uselessRun(toolset.vcvars, run) : complaint);
    const Variables variables = changedVariables(QByteArrayView(run.output).sliced(start), command.environment);
    const bool selected = variableNamed(variables, u"VCToolsVersion"_s) == toolset.toolset
                          && variableNamed(variables, u"VSCMD_ARG_TGT_ARCH"_s) == u"x64";
    // It runs the script of every add-on, so its complaint may have nothing to do with C++.
    if (complaint.startsWith(u"[ERROR:") && !(selected && reachesRuntimeAndSdk(prober.knowledge(), variables)))
        return setupError(toolset, complaint);
    if (!selected)
        return setupError(toolset, Tr::sentence("%1 did not select it.").arg(nativePath(toolset.vcvars)));
    return variables;
}

/// Changes whenever running vcvarsall again could give another result.
QString captureFingerprint(const Prober &prober, const MsvcToolset &toolset, const QProcessEnvironment &base)
{
    QStringList parts;
    for (const QString &path : {toolset.vcvars, toolset.compiler, toolset.installation + u"/VC/Tools/MSVC"_s,
                                toolset.installation + u"/Common7/Tools/VsDevCmd.bat"_s})
        parts << path << QString::number(QFileInfo(path).lastModified().toMSecsSinceEpoch());
    for (const WindowsSdk &sdk : windowsSdks(prober, {}))
        parts << sdk.folder << sdk.version;
    for (const QString &name : {u"PATH"_s, u"INCLUDE"_s, u"LIB"_s, u"LIBPATH"_s})
        parts << base.value(name);
    return sha256(parts.join(u'\n').toUtf8());
}

Result<Variables> capturedVariables(const Prober &prober, const MsvcToolset &toolset, const QProcessEnvironment &base)
{
    static const QRegularExpression plainVersion(uR"(\A\d+(\.\d+)*\z)"_s);
    if (!toolset.toolset.contains(plainVersion) || toolset.vcvars.contains(u'"'))
        return setupError(toolset, Tr::sentence("%1 did not select it.").arg(nativePath(toolset.vcvars)));
    const QString file = dataPath(u"cache/vcvars-%1.json"_s.arg(sha256(toolset.compiler.toUtf8()).left(16)));
    const QString fingerprint = captureFingerprint(prober, toolset, base);
    if (const Result<Json> stored = loadStored(file, captureFormat)) {
        const JsonReader reader(*stored, file);
        const Variables variables = reader.stringMap("variables");
        if (reader.string("fingerprint") == fingerprint && reader.status() && !variables.isEmpty())
            return variables;
    }
    Result<Variables> variables = runVcvars(prober, toolset, base);
    // A cache that cannot be written costs a few seconds next time, and is no reason to stop a build.
    if (variables)
        static_cast<void>(saveStored(file, captureFormat, {{"fingerprint", fingerprint}, {"variables", *variables}}));
    return variables;
}

Result<Variables> portableVariables(const Prober &prober, const MsvcToolset &toolset, const QProcessEnvironment &base)
{
    const MsvcToolset whole = withWindowsSdk(prober, toolset);
    if (whole.sdkFolder.isEmpty())
        return setupError(toolset, Tr::sentence("No Windows SDK is installed."));
    Variables variables = portableMsvcVariables(prober.knowledge(), whole);
    for (QString &value : variables)
        value = nativePath(value);
    variables[u"PATH"_s] += u';' + base.value(u"PATH"_s);
    return variables;
}

} // namespace

QMap<QString, QString> portableMsvcVariables(const Knowledge &knowledge, const MsvcToolset &toolset)
{
    const Facts folders{{u"tools"_s, folderAbove(toolset.compiler, 4)},
                        {u"root"_s, toolset.installation},
                        {u"kit"_s, toolset.sdkFolder},
                        {u"sdk"_s, toolset.sdkVersion},
                        {u"toolset"_s, toolset.toolset}};
    Variables variables = knowledge.lists(u"detection/environment"_s).stringMap("portableToolset");
    for (QString &value : variables)
        value = filled(value, folders);
    return variables;
}

Result<QProcessEnvironment> msvcEnvironment(const MsvcToolset &toolset, const QProcessEnvironment &base,
                                            const Task &task, const Host &host)
{
    for (const QString &file : {toolset.compiler, toolset.vcvars.isEmpty() ? toolset.compiler : toolset.vcvars}) {
        if (!QFileInfo::exists(file))
            return setupError(toolset, Tr::sentence("%1 does not exist.").arg(nativePath(file)));
    }
    task.report(Tr::tr("Preparing Visual Studio"));
    const Prober prober(host, task.cancellation);
    const Result<Variables> variables =
        toolset.vcvars.isEmpty() ? portableVariables(prober, toolset, base) : capturedVariables(prober, toolset, base);
    if (!variables)
        return variables.error();
    QProcessEnvironment environment = base;
    for (const auto &[name, value] : variables->asKeyValueRange())
        environment.insert(name, value);
    environment.insert(u"DISTUTILS_USE_SDK"_s, u"1"_s);
    return environment;
}

} // namespace tw
