#include "tests/support/workshop.h"

#include "core/store/store.h"
#include "tests/support/mirrors.h"

namespace tw::test {

QString Workshop::writePackage(const QString &name, const QByteArray &value) const
{
    const QString setup = uR"(import os
from setuptools import setup
with open('%1.py', 'w') as module:
    module.write('VALUE = %r' % (%2,))
setup(name='%1', version='1.0', py_modules=['%1'])
)"_s;
    scratch.write(name + u"/setup.py"_s, setup.arg(name, QString::fromUtf8(value)).toUtf8());
    scratch.write(u"%1/%1.marker"_s.arg(name), {});
    return scratch.path(name);
}

void Workshop::writeRecipe(const QString &name, const Json &fields) const
{
    Json recipe = {{"format", 1},
                   {"id", name},
                   {"name", name},
                   {"description", "For a test."},
                   {"distribution", name},
                   {"source", {{"archive", server.address(u"/%1.zip"_s.arg(name))}}},
                   {"markers", QStringList{name + u".marker"_s}},
                   {"needsTorch", false},
                   {"needsCompiler", false},
                   {"needsCuda", false}};
    recipe.update(fields);
    writeOrAbort(dataPath(u"recipes/%1.json"_s.arg(name)), jsonBytes(recipe));
}

void Workshop::publish(const QString &name)
{
    // A publisher's wheel must name the platform.
    const QString platform =
        evaluate(python, u"import sysconfig; print(sysconfig.get_platform())"_s).replace(u'-', u'_');
    publishWheel(server, u"/simple"_s, u"%1-1.0-py3-none-%2.whl"_s.arg(name, platform),
                 wheelBytes(name, u"1.0"_s, {{name + u".py"_s, "VALUE = 'published'"}}));
}

void Workshop::publishNewerThanInstalled(const QString &name)
{
    publish(name);
    const QString old = u"%1/%2-0.1.dist-info/"_s.arg(sitePackagesOf(python), name);
    writeOrAbort(old + u"METADATA"_s, "Metadata-Version: 2.1\nName: " + name.toUtf8() + "\nVersion: 0.1\n");
    writeOrAbort(old + u"RECORD"_s, {});
}

Json Workshop::publishersOf(const QString &name) const
{
    const Json publisher = {
        {"name", "Maker"}, {"index", server.address(u"/simple/%1/"_s.arg(name))}, {"states", Json::array()}};
    return Json::array({publisher});
}

QString Workshop::valueOf(const QString &name) const
{
    return evaluate(python, u"import sys; sys.dont_write_bytecode = True; import %1; print(%1.VALUE)"_s.arg(name));
}

bool Workshop::isInstalled(const QString &name) const
{
    return evaluate(python, u"import importlib.util as u; print(u.find_spec('%1') is not None)"_s.arg(name)) == u"True";
}

void Workshop::breakInstalled(const QString &name) const
{
    writeOrAbort(u"%1/%2.py"_s.arg(sitePackagesOf(python), name),
                 "raise ImportError('undefined symbol: _ZN3c104impl')");
}

BuildRecord buildOrAbort(const BuildRequest &request, const BuildObserver &observer)
{
    return valueOrAbort(runBuild(request, Knowledge::load(), observer));
}

} // namespace tw::test
