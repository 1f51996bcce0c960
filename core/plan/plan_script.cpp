#include "core/machine/msvc_environment.h"
#include "core/plan/plan.h"
#include "core/source/wheel_source.h"

#include <QRegularExpression>

namespace tw {

namespace {

/// Writes the same steps in one of three shells.
class ScriptWriter
{
public:
    explicit ScriptWriter(ScriptKind kind, bool windows) : m_kind(kind), m_separator(windows ? u';' : u':')
    {
        add({u"@echo off"_s, u"setlocal DisableDelayedExpansion"_s, u"chcp 65001 >nul"_s},
            {u"$ErrorActionPreference = 'Stop'"_s}, {u"#!/bin/sh"_s, u"set -e"_s});
    }

    void comment(const QString &text)
    {
        const QString line = text.simplified();
        add({u"rem "_s + escapedForCmd(line)}, {u"# "_s + line}, {u"# "_s + line});
    }

    void unset(const QString &name)
    {
        add({u"set %1="_s.arg(name)}, {u"$env:%1 = $null"_s.arg(name)}, {u"unset "_s + name});
    }

    void set(const QString &name, const QString &value)
    {
        add({u"set %1=%2"_s.arg(name, escapedForCmd(value))}, {u"$env:%1 = %2"_s.arg(name, quoted(value))},
            {u"export %1=%2"_s.arg(name, quoted(value))});
    }

    void prepend(const QString &name, const QStringList &folders)
    {
        const QString first = folders.join(m_separator);
        add({u"set \""_s + name + u'=' + withinCmdQuotes(first) + m_separator + u'%' + name + u"%\""_s},
            {u"$env:%1 = %2 + $env:%1"_s.arg(name, quoted(first + m_separator))},
            {u"export %1=%2\"${%1:+%3$%1}\""_s.arg(name, quoted(first), QString(m_separator))});
    }

    void enter(const QString &folder)
    {
        add({u"cd /d %1 || exit /b 1"_s.arg(quoted(folder))}, {u"Set-Location -LiteralPath "_s + quoted(folder)},
            {u"cd "_s + quoted(folder)});
    }

    /// Only for cmd and sh. cmd knows where the script lies, whatever the letters of that path and wherever it has
    /// moved.
    void enterOwnFolder(const QString &folder)
    {
        add({u"cd /d \"%~dp0\" || exit /b 1"_s}, {}, {u"cd "_s + quoted(folder)});
    }

    void run(const QStringList &words)
    {
        const QString line = joined(words);
        add({line + u" || exit /b 1"_s}, {u"& "_s + line, u"if ($LASTEXITCODE) { exit 1 }"_s}, {line});
    }

    /// Only for cmd and sh. A batch file that is run without `call` takes this script's place, and is parsed once.
    void handOverTo(const QStringList &words)
    {
        add({joined(words) + u" %*"_s}, {}, {u"exec "_s + joined(words) + u" \"$@\""_s});
    }

    /// Runs the command with each wheel in `wheels` as its last argument.
    void runOnWheels(const QStringList &words)
    {
        const QString line = joined(words);
        add({u"for %%w in (wheels\\*.whl) do "_s + line + u" \"%%w\" || exit /b 1"_s},
            {u"& "_s + line + u" (Get-Item wheels/*.whl).FullName"_s, u"exit $LASTEXITCODE"_s},
            {line + u" wheels/*.whl"_s});
    }

    void loadVcvars(const QString &batchFile, const QString &toolset)
    {
        // `call` parses its line twice, so the path goes in by a variable that only the second pass expands.
        set(u"VCVARS"_s, batchFile);
        const QString arguments = u" x64 -vcvars_ver="_s + QString(toolset).remove(QRegularExpression(u"[^0-9.]"_s));
        add({u"call \"%%VCVARS%%\""_s + arguments + u" || exit /b 1"_s},
            {u"cmd.exe /d /c 'call \"%VCVARS%\""_s + arguments + u" >nul && set' | ForEach-Object {"_s,
             u"    if ($_ -match '^([^=]+)=(.*)$') { [Environment]::SetEnvironmentVariable($Matches[1], $Matches[2]) }"_s,
             u"}"_s},
            {});
    }

    QString text() const
    {
        const QString lineBreak = m_kind == ScriptKind::Shell ? u"\n"_s : u"\r\n"_s;
        const QString script = m_lines.join(lineBreak) + lineBreak;
        // Windows PowerShell reads a file without a byte order mark in the system's code page.
        const bool needsMark = m_kind == ScriptKind::PowerShell && script.toUtf8().size() != script.size();
        return needsMark ? QChar(QChar::ByteOrderMark) + script : script;
    }

private:
    void add(const QStringList &bat, const QStringList &powerShell, const QStringList &shell)
    {
        m_lines += m_kind == ScriptKind::Bat ? bat : m_kind == ScriptKind::PowerShell ? powerShell : shell;
    }

    static QString onOneLine(QString text)
    {
        static const QRegularExpression control(uR"([\x00-\x1f])"_s);
        return text.replace(control, u" "_s);
    }

    static QString escapedForCmd(const QString &text)
    {
        static const QRegularExpression special(u"([&|<>^()\"])"_s);
        return onOneLine(text).replace(u'%', u"%%"_s).replace(special, u"^\\1"_s);
    }

    /// No Windows path or git ref can hold a double quote.
    static QString withinCmdQuotes(const QString &text) { return onOneLine(text).remove(u'"').replace(u'%', u"%%"_s); }

    QString quoted(const QString &word) const
    {
        if (m_kind == ScriptKind::Bat)
            return u'"' + withinCmdQuotes(word) + (word.endsWith(u'\\') ? u"\\\""_s : u"\""_s);
        // PowerShell takes the typographic single quotes for plain ones.
        static const QRegularExpression anyQuote(u"(['\\x{2018}-\\x{201b}])"_s);
        if (m_kind == ScriptKind::PowerShell)
            return u'\'' + onOneLine(word).replace(anyQuote, u"\\1\\1"_s) + u'\'';
        return u'\'' + QString(word).replace(u'\'', u"'\\''"_s) + u'\'';
    }

    QString joined(const QStringList &words) const
    {
        static const QRegularExpression plain(uR"(\A[-A-Za-z]+\z)"_s);
        QStringList line;
        for (const QString &word : words)
            line << (word.contains(plain) && word != u"--" ? word : quoted(word));
        return line.join(u' ');
    }

    ScriptKind m_kind;
    QChar m_separator;
    QStringList m_lines;
};

QStringList pipArguments(const Python &python)
{
    return pythonArguments(python) << u"-m"_s << u"pip"_s;
}

void writeMsvc(const Knowledge &knowledge, const MsvcToolset &msvc, ScriptWriter &script)
{
    const auto spelled = [](QString path) { return path.replace(u'/', u'\\'); };
    // A hand-written machine file names neither, and means a Visual Studio.
    if (!msvc.vcvars.isEmpty() || msvc.compiler.isEmpty()) {
        const QString standard = msvc.installation + u"/VC/Auxiliary/Build/vcvarsall.bat"_s;
        script.loadVcvars(spelled(msvc.vcvars.isEmpty() ? standard : msvc.vcvars), msvc.toolset);
        return;
    }
    if (msvc.sdkFolder.isEmpty())
        script.comment(Tr::tr("No Windows SDK was found."));
    QMap<QString, QString> variables = portableMsvcVariables(knowledge, msvc);
    script.prepend(u"PATH"_s, {spelled(variables.take(u"PATH"_s))});
    for (const auto &[name, value] : variables.asKeyValueRange())
        script.set(name, spelled(value));
}

void writeEnvironment(const Plan &plan, ScriptWriter &script)
{
    if (plan.msvc)
        writeMsvc(plan.knowledge, *plan.msvc, script);
    for (const QString &name : plan.environment.unset)
        script.unset(name);
    for (const auto &[name, value] : plan.environment.set.asKeyValueRange())
        script.set(name, value);
    for (const auto &[name, folders] : plan.environment.prepend.asKeyValueRange())
        script.prepend(name, folders);
}

void writeGitFetch(const Source &source, ScriptWriter &script)
{
    const QStringList git{u"git"_s, u"-C"_s, u"source"_s};
    script.run({u"git"_s, u"clone"_s, u"--config"_s, u"core.longpaths=true"_s, u"--"_s, source.location, u"source"_s});
    if (!source.ref.isEmpty())
        script.run(git + QStringList{u"checkout"_s, source.ref});
    if (!source.notAfter.isEmpty()) {
        // Through a file that git reads as a ref, which works alike in every shell.
        script.run(git
                   + QStringList{u"log"_s, u"-1"_s, u"--before=%1T23:59:59Z"_s.arg(source.notAfter), u"--format=%H"_s,
                                 u"--output=.git/NIGHTLY_HEAD"_s});
        script.run(git + QStringList{u"checkout"_s, u"NIGHTLY_HEAD"_s});
    }
    if (!source.submodules.isEmpty())
        script.run(git + QStringList{u"submodule"_s, u"update"_s, u"--init"_s, u"--recursive"_s, u"--"_s}
                   + source.submodules);
}

/// Writes what fetches the source, and gives what pip is to build.
QStringList writeFetch(const Plan &plan, ScriptWriter &script)
{
    const Source &source = plan.source;
    const QString inner = source.subfolder.isEmpty() ? QString() : u'/' + source.subfolder;
    switch (source.kind) {
    case Source::Kind::Git:
        writeGitFetch(source, script);
        return {u"./source"_s + inner};
    case Source::Kind::PyPi: {
        const QString pinned = source.ref.isEmpty() ? source.location : source.location + u"=="_s + source.ref;
        // Like the build, pip takes the index's wheel if one fits, and otherwise its source.
        if (plan.recipe.id == genericRecipe().id && !plan.fromSource)
            return {pinned};
        if (plan.recipe.wheelOnly)
            return {u"--only-binary"_s, source.location, source.ref.isEmpty() ? pinned : pinned + u".*"_s};
        return {u"--no-binary"_s, source.location, pinned};
    }
    case Source::Kind::Folder:
        return {source.location + inner};
    case Source::Kind::Archive:
    case Source::Kind::ArchiveUrl:
    case Source::Kind::Wheel:
    case Source::Kind::WheelUrl:
        break;
    }
    if (source.subfolder.isEmpty())
        return {source.location};
    const QString scheme = source.kind == Source::Kind::Archive ? u"file:///"_s : QString();
    return {scheme + source.location + u"#subdirectory="_s + source.subfolder};
}

QString spelledFor(const Plan &plan, QString path)
{
    return plan.os == u"windows" ? path.replace(u'/', u'\\') : path;
}

QString purposeOfScript(const Plan &plan)
{
    if (isWheel(plan.source))
        return Tr::tr("Installs %1.").arg(wheelFileName(plan.source));
    if (plan.inPlace)
        return Tr::tr("Builds %1 in its own folder, which needs a setup.py.").arg(plan.recipe.name);
    return Tr::tr("Builds and installs %1. Run it in an empty folder with a short path.").arg(plan.recipe.name);
}

/// For a package that comes only as a wheel. Empty unless PyPI is among its publishers.
QStringList wheelOnPyPi(const Plan &plan)
{
    const auto found = std::ranges::find(plan.publishers, Publisher::Kind::PyPi, &Publisher::kind);
    if (found == plan.publishers.end())
        return {};
    const QString version = found->namedVersion.isEmpty() ? found->version : found->namedVersion;
    const QString bounds = version.isEmpty() ? found->usualVersions : version;
    const bool isExact = !bounds.isEmpty() && bounds.front().isDigit();
    return {u"--only-binary"_s, u":all:"_s, found->location + (isExact ? u"=="_s : QString()) + bounds};
}

void writeCommands(const Plan &plan, ScriptWriter &script)
{
    const bool hasNoSource = plan.recipe.wheelOnly && plan.source.kind == Source::Kind::Git;
    const QStringList target = hasNoSource ? wheelOnPyPi(plan) : writeFetch(plan, script);
    if (target.isEmpty()) {
        script.comment(Tr::tr("This package comes only as a ready wheel, which a script cannot choose."));
        return;
    }
    const QStringList python{plan.python.executable.isEmpty() ? u"python"_s : spelledFor(plan, plan.python.executable)};
    const QStringList install =
        python + pipArguments(plan.python) + QStringList{u"install"_s, u"--no-deps"_s, u"--force-reinstall"_s};
    if (isWheel(plan.source) || hasNoSource) {
        script.run(install + target);
    } else if (plan.inPlace) {
        script.enter(spelledFor(plan, target.first()));
        script.run(python + pythonArguments(plan.python) + QStringList{u"setup.py"_s, u"build_ext"_s, u"--inplace"_s});
    } else {
        QStringList arguments = wheelCommand(plan, {}, u"wheels"_s).arguments;
        arguments.removeLast();
        script.run(python + arguments + target);
        script.runOnWheels(install);
    }
}

} // namespace

QStringList pythonArguments(const Python &python)
{
    // Its launcher starts an embedded Python with -s too, to keep the packages of an installed one out.
    return python.kind == u"embedded" ? QStringList{u"-s"_s} : QStringList();
}

Command wheelCommand(const Plan &plan, const QString &sourceFolder, const QString &wheelFolder)
{
    Command command;
    command.program = plan.python.executable;
    command.arguments = pipArguments(plan.python)
                        << u"wheel"_s << u"--verbose"_s << u"--no-build-isolation"_s << u"--no-deps"_s
                        << u"--no-cache-dir"_s << u"--disable-pip-version-check"_s << u"--wheel-dir"_s << wheelFolder
                        << sourceFolder;
    return command;
}

QString planScript(const Plan &plan, ScriptKind kind)
{
    ScriptWriter script(kind, plan.os == u"windows");
    script.comment(purposeOfScript(plan));
    for (const Blocker &blocker : plan.blockers)
        script.comment(Tr::tr("First: %1 %2").arg(blocker.detail, blocker.remedy));
    if (!plan.sourcePatches.isEmpty())
        script.comment(Tr::tr("Torchwright also patches the source, which this script does not: %1")
                           .arg(plan.sourcePatches.join(u", ")));
    writeEnvironment(plan, script);
    writeCommands(plan, script);
    return script.text();
}

QString launcherScript(const Plan &plan, const QString &folder, const QStringList &command)
{
    const bool windows = plan.os == u"windows";
    ScriptWriter script(windows ? ScriptKind::Bat : ScriptKind::Shell, windows);
    script.comment(Tr::tr("Made by Torchwright. It starts the program with a compiler and CUDA within reach."));
    writeEnvironment(plan, script);
    script.enterOwnFolder(folder);
    script.handOverTo(command);
    return script.text();
}

} // namespace tw
