#include "core/fix/cuda_supply.h"

#include "core/base/json.h"
#include "core/base/version.h"
#include "core/packages/pip.h"
#include "core/packages/suppliers.h"
#include "core/platform/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {
namespace {

JsonReader cudaComponent(const Knowledge &knowledge, const QString &name)
{
    return toolTables(knowledge).object("cudaComponents").object(qPrintable(name));
}

/// The manifest of a release that the table lacks is looked for under X.Y.0.
QString cudaReleaseOf(const Knowledge &knowledge, const QString &version)
{
    for (const QString &release : supplierTables(knowledge).strings("cudaReleases")) {
        if (majorMinor(release) == version)
            return release;
    }
    return version + u".0"_s;
}

Result<QList<ToolArchive>> cudaArchives(const QString &address, const QString &release, const QStringList &components,
                                        bool windows, const Task &task)
{
    // cuda_nvcc/windows-x86_64/cuda_nvcc-windows-x86_64-12.8.93-archive.zip
    static const QRegularExpression plainPath(uR"(\A(\w[\w.+-]*/)*\w[\w.+-]*\z)"_s);
    const QString manifestAddress = u"%1/redistrib_%2.json"_s.arg(address, release);
    const Result<Json> manifest = fetchJson(manifestAddress, task);
    if (!manifest)
        return manifest.error();
    const JsonReader reader(*manifest, manifestAddress);
    const char *platform = windows ? "windows-x86_64" : "linux-x86_64";
    QList<ToolArchive> archives;
    for (const QString &name : components) {
        // Components come and go between releases.
        const JsonReader component = reader.object(qPrintable(name));
        const bool essential = name == u"cuda_nvcc"_s || name == u"cuda_cudart"_s || components.size() == 1;
        if (!component.has(platform) && essential)
            return failure(Tr::sentence("%1 has no %2.").arg(manifestAddress, name),
                           Tr::sentence("Follow its steps by hand."));
        if (!component.has(platform))
            continue;
        const JsonReader archive = component.object(platform);
        const QString path = archive.requiredString("relative_path");
        if (!plainPath.match(path).hasMatch())
            archive.reject("relative_path", Tr::sentence("is damaged"));
        const qint64 size = archive.string("size").toLongLong();
        // Each archive holds one top folder with its share of bin/, include/ and lib/.
        archives << ToolArchive{.download = {.url = QUrl(address + u'/' + path),
                                             .target = path.section(u'/', -1),
                                             .sha256 = archive.requiredString("sha256"),
                                             .size = size},
                                .parts = {.places = {{u"*"_s, {}}}},
                                .size = {.download = size, .disk = size * 2}};
    }
    return reader.finish(archives);
}

Result<QList<ToolArchive>> cudaWheels(const FixContext &context, const Facts &versions, const QStringList &components,
                                      const Task &task)
{
    QList<ToolArchive> wheels;
    for (const QString &name : components) {
        // NVIDIA's manifests know one component under two names.
        if (!versions.contains(name))
            continue;
        const JsonReader component = cudaComponent(context.knowledge, name);
        const Result<Download> wheel =
            indexWheel(component.string("wheel"), versions.value(name), context.machine, task);
        if (!wheel)
            return wheel.error();
        wheels << ToolArchive{
            .download = *wheel, .parts = {.places = {{u"nvidia/cu*"_s, {}}}}, .size = toolSizeOf(component)};
    }
    return wheels;
}

/// A wheel cannot hold the link libcudart.so, which the linker looks for. A script of that name leads it on.
Status addLinkerNames(const QString &toolkit)
{
    // libcudart.so.13
    static const QRegularExpression versioned(uR"(\A(lib\w+\.so)\.\d+\z)"_s);
    for (const QString &library : filesIn(toolkit + u"/lib"_s, u"*.so.*"_s)) {
        const QRegularExpressionMatch name = versioned.match(QFileInfo(library).fileName());
        if (!name.hasMatch())
            continue;
        const QByteArray script = u"INPUT(%1)\n"_s.arg(name.captured()).toUtf8();
        if (Status written = writeFileAtomically(toolkit + u"/lib/"_s + name.captured(1), script); !written)
            return written;
    }
    return Done{};
}

Status addImportLibraries(const Python &python, const QString &toolkit, const Task &task)
{
    RunOptions options;
    options.cancellation = task.cancellation;
    const Result<Json> answer =
        runWheelsScriptWithReaders(python.executable, {{"job", "import_libraries"}, {"toolkit", toolkit}}, options);
    return answer ? Status(Done{}) : answer.error();
}

} // namespace

Result<PrivateTool> cudaSupply(const FixContext &context, const QString &version, const QStringList &components)
{
    const Knowledge &knowledge = context.knowledge;
    const bool windows = context.machine.os == u"windows"_s;
    PrivateTool tool{
        .label = u"CUDA "_s + version,
        .licences = {{.name = u"NVIDIA CUDA Toolkit EULA"_s, .url = supplierTables(knowledge).string("cudaLicence")}}};
    for (const QString &name : components)
        tool.size += toolSizeOf(cudaComponent(knowledge, name));
    const Facts versions = toolTables(knowledge).object("cudaWheelVersions").stringMap(qPrintable(version));
    if (!versions.isEmpty()) {
        tool.origin = indexHost();
        tool.listArchives = [=](const Task &task) { return cudaWheels(context, versions, components, task); };
        tool.complete = [windows, python = context.machine.pythons.value(0)](const QString &toolkit, const Task &task) {
            return windows ? addImportLibraries(python, toolkit, task) : addLinkerNames(toolkit);
        };
        return tool;
    }
    const Result<QString> address = supplierAddress(knowledge, "cudaArchives");
    if (!address)
        return address.error();
    const QString release = cudaReleaseOf(knowledge, version);
    tool.label = u"CUDA "_s + release;
    tool.origin = QUrl(*address).host();
    tool.listArchives = [=](const Task &task) { return cudaArchives(*address, release, components, windows, task); };
    return tool;
}

} // namespace tw
