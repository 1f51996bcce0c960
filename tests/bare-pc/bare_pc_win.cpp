#include "core/journal/disk_view.h"
#include "core/platform/files.h"
#include "tests/bare-pc/bare_pc.h"
#include "tests/support/microsoft.h"
#include "tests/support/programs.h"

#include <QFileInfo>

namespace tw::test {
namespace {

/// Adds the folder's files under `prefix`.
void pack(Files &files, const QString &folder, const QString &prefix)
{
    for (const QString &file : filesUnder(folder)) {
        if (!file.contains(u"/cppwinrt/") && !file.endsWith(u".pdb"))
            files.insert(prefix + file.mid(folder.size()), valueOrAbort(readFile(file, qint64(1) << 30)));
    }
}

} // namespace

/// One local server has the real files: NVIDIA's and ninja's wheels as they are published, and packages of
/// Microsoft's shapes that are packed from the test MSVC.
struct BarePc::State
{
    void publishMicrosoftsTools(const QString &root)
    {
        const QString toolset = foldersIn(root + u"/VC/Tools/MSVC"_s).constLast();
        Files compiler;
        for (const QString &part : {u"bin/Hostx64/x64"_s, u"include"_s, u"lib/x64"_s})
            pack(compiler, toolset + u'/' + part, part);
        microsoft.publishToolset(u"Microsoft.VC.14.44.17.14"_s, QFileInfo(toolset).fileName(), compiler);
        Files sdk;
        for (const QString &part : {u"Include"_s, u"Lib"_s, u"bin"_s})
            pack(sdk, foldersIn(root + u"/Windows Kits/10/"_s + part).constLast(), part);
        microsoft.publishSdk(u"10.0.26100.9457"_s, sdk);
    }

    void publishPythonsHeaders()
    {
        Files files;
        for (const QString &part : {u"include"_s, u"libs"_s})
            pack(files, downloads + u"/python/"_s + part, u"tools/"_s + part);
        serveNuGetPython(server, evaluate(python, u"import platform; print(platform.python_version())"_s), files);
    }

    QString python = pathFromUser(requiredVariable("TORCHWRIGHT_TEST_TORCH"));
    QString downloads = pathFromUser(requiredVariable("TORCHWRIGHT_TEST_DOWNLOADS"));
    PlainNetwork network;
    HttpServer server;
    ScopedVariable index{"PIP_INDEX_URL", server.address(u"/simple"_s)};
    StandInMicrosoft microsoft{server};
};

BarePc::BarePc() : m_state(std::make_unique<State>())
{
    m_state->publishMicrosoftsTools(pathFromUser(requiredVariable("TORCHWRIGHT_TEST_MSVC")));
    m_state->publishPythonsHeaders();
    for (const QString &wheel : filesIn(m_state->downloads, u"*.whl"_s))
        publishWheel(m_state->server, u"/simple"_s, QFileInfo(wheel).fileName(),
                     valueOrAbort(readFile(wheel, qint64(1) << 30)));
}

BarePc::~BarePc() = default;

QString BarePc::python() const
{
    return m_state->python;
}

void BarePc::prepareDataFolder() const
{
    useMirror(m_state->microsoft.addresses());
}

QStringList BarePc::lackedTools()
{
    return {u"cuda-13.0"_s, u"msvc-14.44"_s, u"ninja"_s};
}

} // namespace tw::test
