#include "tests/journeys/world.h"

#include "core/base/version.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/store/store.h"
#include "tests/support/programs.h"

namespace tw::test {
namespace {

QString pureWheelName(const QString &name, const QString &version)
{
    return u"%1-%2-py3-none-any.whl"_s.arg(name, version);
}

QByteArray torchWheel(const QString &version)
{
    Files files;
    for (const QString &name : {u"__init__.py"_s, u"utils/__init__.py"_s, u"utils/cpp_extension.py"_s})
        files.insert(u"torch/"_s + name,
                     valueOrAbort(readFile(sourcePath(u"tests/journeys/stand-in-torch/"_s + name))));
    const QString cuda = version.section(u"+cu"_s, 1).insert(2, u'.');
    const QString architectures = cuda >= u"12.8" ? u"sm_75 sm_80 sm_86 sm_90 sm_120"_s : u"sm_75 sm_80 sm_86"_s;
    files.insert(
        u"torch/version.py"_s,
        u"__version__ = '%1'\ncuda = '%2'\narchitectures = '%3'\n"_s.arg(version, cuda, architectures).toUtf8());
    return wheelBytes(u"torch"_s, version, files);
}

} // namespace

World::World() : m_config("PIP_CONFIG_FILE", onWindows ? u"nul"_s : u"/dev/null"_s) {}

QString World::addEnvironment(const QString &name) const
{
    QString python = makeVenv(scratch.path(name));
    addHelpers(python);
    return python;
}

void World::addHelpers(const QString &python) const
{
    const QString site = sitePackagesOf(python);
    const Facts helpers{{u"ninja"_s, u"1.13.0"_s},    {u"packaging"_s, u"25.0"_s}, {u"psutil"_s, u"7.0.0"_s},
                        {u"numpy"_s, u"2.3.0"_s},     {u"pillow"_s, u"12.0.0"_s},  {u"einops"_s, u"0.8.1"_s},
                        {u"jaxtyping"_s, u"0.3.0"_s}, {u"rich"_s, u"14.0.0"_s}};
    for (const auto &[name, version] : helpers.asKeyValueRange()) {
        writeOrAbort(u"%1/%2-%3.dist-info/METADATA"_s.arg(site, name, version),
                     u"Name: %1\nVersion: %2\n"_s.arg(name, version).toUtf8());
    }
}

void World::installTorch(const QString &python, const QString &version) const
{
    const QString wheel = scratch.write(pureWheelName(u"torch"_s, version), torchWheel(version));
    runOrAbort({python, {u"-m"_s, u"pip"_s, u"install"_s, u"--no-index"_s, u"--no-compile"_s, wheel}});
}

void World::publishTorch(const QString &version)
{
    publishWheel(server, u"/whl/"_s + version.section(u'+', 1), pureWheelName(u"torch"_s, version),
                 torchWheel(version));
    for (const QString &name : {u"pip"_s, u"setuptools"_s, u"wheel"_s, u"ninja"_s, u"numpy"_s})
        publish(name, u"1.0"_s, u"stand_in_"_s + name);
}

void World::publish(const QString &name, const QString &version, const QString &module)
{
    publishWheel(server, u"/simple"_s, pureWheelName(name, version),
                 wheelBytes(name, version, {{module + u"/__init__.py"_s, {}}}));
}

void World::release(const QString &repository, const QString &name, const QString &version, const QByteArray &code)
{
    const QString file = u"%1-%2-cp39-abi3-%3.whl"_s.arg(name, version, onWindows ? u"win_amd64" : u"linux_x86_64");
    const QByteArray wheel =
        wheelBytes(name, version, {{name + u"/__init__.py"_s, code}, {name + u"/stand_in_kernels.dll"_s, "c10.dll"}});
    const Json asset{{"name", file},
                     {"state", "uploaded"},
                     {"size", wheel.size()},
                     {"digest", u"sha256:"_s + sha256(wheel)},
                     {"browser_download_url", server.address(u'/' + file)}};
    server.serve(u'/' + file, wheel);
    server.serve(u"/repos/%1/releases"_s.arg(repository),
                 jsonBytes(Json::array({Json{{"assets", Json::array({asset})}}})));
}

void World::serveSource(const QString &recipe, const QString &name, const Files &sources)
{
    Files files{{u"project/%1/__init__.py"_s.arg(name), "from . import _C\n"}};
    for (const auto &[file, content] : sources.asKeyValueRange())
        files.insert(u"project/"_s + file, content);
    files.insert(u"project/setup.py"_s, uR"(
from glob import glob
from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension
setup(name="%1", version="1.0", packages=["%1"], cmdclass={"build_ext": BuildExtension},
      ext_modules=[CUDAExtension("%1._C", sorted(glob("*.cu")))])
)"_s.arg(name)
                                            .toUtf8());
    const QString path = u"/%1.zip"_s.arg(recipe);
    server.serve(path, zipBytes(files));
    Json json = valueOrAbort(readJsonFile(u":/recipes/%1.json"_s.arg(recipe)));
    json["source"] = {{"archive", server.address(path)}};
    json.erase("modules");
    json["publishers"] = Json::array({Json{{"name", "A publisher"}, {"index", server.address(u"/no-wheels/"_s)}}});
    m_recipes.insert(recipe, jsonBytes(json));
}

Driver &World::open(const QString &python)
{
    Driver &user = m_user.emplace(settingsFor(python, qEnvironmentVariable("TORCHWRIGHT_TEST_LANGUAGE", u"en"_s)));
    for (const auto &[id, bytes] : m_recipes.asKeyValueRange())
        writeOrAbort(dataPath(u"recipes/%1.json"_s.arg(id)), bytes);
    const QString version = evaluate(plainPython(), u"import platform; print(platform.python_version())"_s);
    const QString library = u"tools/libs/python%1.lib"_s.arg(majorMinor(version).remove(u'.'));
    QMap<QString, QString> mirrors =
        serveNuGetPython(server, version, {{u"tools/include/Python.h"_s, {}}, {library, {}}});
    mirrors.insert(u"torchIndex"_s, server.address(u"/whl"_s));
    useMirror(mirrors);
    hideSystemToolkits();
    // The window reads the recipes when it starts.
    user.restart();
    return user;
}

} // namespace tw::test
