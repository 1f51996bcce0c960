#include "tests/core/machine/stand_in_host.h"

#include "core/base/text.h"
#include "core/platform/files.h"

namespace tw::test {

class StandInHost::MemoryRegistry : public Registry
{
public:
    QStringList subkeys(const QString &key) const override
    {
        QStringList names;
        for (const QString &path : values.keys()) {
            if (path.startsWith(key + u'/'))
                names << path.mid(key.size() + 1).section(u'/', 0, 0);
        }
        names.removeDuplicates();
        return names;
    }
    QString value(const QString &key, const QString &name) const override { return values.value(key + u'/' + name); }

    QMap<QString, QString> values;
};

StandInHost::StandInHost(bool windows) : m_registry(std::make_shared<MemoryRegistry>())
{
    host.windows = windows;
    host.home = folder.path(u"home"_s);
    host.drives = {folder.path(u"D"_s)};
    host.registry = m_registry;
    host.environment = {};
    for (const QString &name : {u"ProgramFiles"_s, u"ProgramFiles(x86)"_s, u"ProgramData"_s, u"APPDATA"_s,
                                u"LOCALAPPDATA"_s, u"SystemRoot"_s})
        host.environment.insert(name, nativePath(folder.path(name)));
    host.run = [this](const Command &command, const RunOptions &) {
        const Tool tool = m_tools.value(QDir::fromNativeSeparators(command.program));
        return tool ? tool(command) : RunResult();
    };
}

void StandInHost::setRegistry(const QString &key, const QString &value)
{
    m_registry->values.insert(key, value);
}

QString StandInHost::addTool(const QString &relative, const Tool &tool)
{
    const QString path = folder.write(relative, {});
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
    m_tools.insert(path, tool);
    return path;
}

QString StandInHost::addToolkit(const QString &home, const QByteArray &version, const QString &include)
{
    addTool(home + (host.windows ? u"/bin/nvcc.exe"_s : u"/bin/nvcc"_s), [version](const Command &command) {
        return exited(command.arguments.first() == u"--version"
                          ? "Cuda compilation tools, release " + version + ", V" + version + ".61\r\n"
                          : QByteArray("compute_75\r\ncompute_120\r\n"));
    });
    touch({u"%1/%2/cuda_runtime.h"_s.arg(home, include)});
    return folder.path(home);
}

void StandInHost::addToolset(const QString &installation, const QString &version, const QByteArray &header) const
{
    const QString tools = installation + u"/VC/Tools/MSVC/"_s + version;
    touch({tools + u"/bin/Hostx64/x64/cl.exe"_s, tools + u"/include/vcruntime.h"_s, tools + u"/lib/x64/msvcrt.lib"_s,
           installation + u"/VC/Auxiliary/Build/vcvarsall.bat"_s});
    if (!header.isNull())
        folder.write(tools + u"/include/yvals_core.h"_s, header);
}

void StandInHost::addSdk(const QString &kit, const QString &version) const
{
    touch({u"%1/Include/%2/um/Windows.h"_s.arg(kit, version), u"%1/Lib/%2/ucrt/x64/ucrt.lib"_s.arg(kit, version)});
}

void StandInHost::touch(const QStringList &files) const
{
    for (const QString &file : files)
        folder.write(file, {});
}

Machine StandInHost::detect(const DetectRequest &request) const
{
    return valueOrAbort(detectMachine(request, {}, host));
}

QStringList StandInHost::relative(const QStringList &paths) const
{
    QStringList inside;
    for (const QString &path : paths) {
        if (path.startsWith(folder.path()))
            inside << QDir(folder.path()).relativeFilePath(path);
    }
    return inside;
}

RunResult exited(const QByteArray &output, int exitCode)
{
    return {RunResult::End::Exited, exitCode, output};
}

StandInHost::Tool answering(const QByteArray &output, int exitCode)
{
    return [=](const Command &) { return exited(output, exitCode); };
}

StandInHost::Tool hanging()
{
    return [](const Command &) { return RunResult{RunResult::End::TimedOut}; };
}

} // namespace tw::test
