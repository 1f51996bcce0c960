#include "tests/support/projects.h"

#include "core/platform/files.h"

#include <algorithm>

namespace tw::test {

QString writeFiles(const Scratch &scratch, const QString &folder, const QString &files)
{
    for (const QString &file : files.split(u'|', Qt::SkipEmptyParts)) {
        const QString path = folder + u'/' + file.section(u'=', 0, 0);
        if (path.endsWith(u'/'))
            valueOrAbort(makeFolder(scratch.path(path)));
        else
            scratch.write(path, file.section(u'=', 1).toUtf8());
    }
    return scratch.path(folder);
}

void pretendInstalled(const QString &python, const QString &name, const QString &version, const QByteArray &metadata)
{
    const QString site = sitePackagesOf(python);
    const QString module = QString(name).replace(u'-', u'_');
    const QString info = u"%1-%2.dist-info"_s.arg(module, version);
    writeOrAbort(u"%1/%2/__init__.py"_s.arg(site, module), "VALUE = '" + version.toUtf8() + '\'');
    writeOrAbort(u"%1/%2/METADATA"_s.arg(site, info),
                 u"Metadata-Version: 2.1\nName: %1\nVersion: %2\n"_s.arg(name, version).toUtf8() + metadata);
    writeOrAbort(u"%1/%2/RECORD"_s.arg(site, info),
                 u"%1/__init__.py,,\n%2/METADATA,,\n%2/RECORD,,\n"_s.arg(module, info).toUtf8());
}

QString writeStandInComfyUi(const Scratch &scratch, const QString &files)
{
    for (const QString &name : {u"main.py"_s, u"comfy/cli_args.py"_s})
        scratch.write(u"ComfyUI/"_s + name,
                      valueOrAbort(readFile(sourcePath(u"tests/support/stand-in-comfyui/"_s + name))));
    return writeFiles(scratch, u"ComfyUI"_s, u"requirements.txt=|custom_nodes/|"_s + files);
}

SetupItem itemNamed(const Setup &setup, const QString &name)
{
    const auto item = std::ranges::find(setup.items, name, &SetupItem::name);
    return item == setup.items.end() ? SetupItem() : *item;
}

} // namespace tw::test
