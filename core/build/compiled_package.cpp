#include "core/build/compiled_package.h"

#include "core/base/json.h"
#include "core/packages/pip.h"

namespace tw {
namespace {

constexpr std::chrono::minutes listingTimeout{10};

QList<CompiledFile> readBinaries(const JsonReader &package)
{
    QList<CompiledFile> binaries;
    for (const JsonReader &binary : package.objects("binaries"))
        binaries << readCompiledFile(binary);
    return binaries;
}

Result<QList<CompiledPackage>> listPackages(const QString &python, const Json &job, const Task &task)
{
    const Result<Json> answer =
        runWheelsScript(python, job, {.timeout = listingTimeout, .cancellation = task.cancellation});
    if (!answer)
        return answer.error();
    const JsonReader reader(*answer, python);
    QList<CompiledPackage> packages;
    for (const JsonReader &package : reader.objects("packages")) {
        packages << CompiledPackage{.name = package.string("name"),
                                    .version = package.string("version"),
                                    .modules = package.strings("modules"),
                                    .requirements = package.strings("requirements"),
                                    .hasKernels = package.boolean("hasKernels"),
                                    .usesTorch = package.boolean("usesTorch"),
                                    .binaries = readBinaries(package),
                                    .strays = package.strings("strays"),
                                    .missing = package.strings("missing")};
    }
    return reader.finish(packages);
}

} // namespace

CompiledFile readCompiledFile(const JsonReader &binary)
{
    return {.path = binary.string("path"),
            .module = binary.string("module"),
            .gpuCode = binary.strings("gpuCode"),
            .hasKernels = binary.boolean("hasKernels"),
            .usesTorch = binary.boolean("usesTorch"),
            .usesDriver = binary.boolean("usesDriver"),
            .loadable = binary.boolean("loadable")};
}

Result<CompiledPackage> inspectWheel(const QString &python, const QString &wheel, const Task &task)
{
    const Result<QList<CompiledPackage>> packages = listPackages(python, {{"job", "contents"}, {"wheel", wheel}}, task);
    if (!packages)
        return packages.error();
    return packages->value(0);
}

Result<QList<CompiledPackage>> installedExtensions(const QString &python, const Task &task)
{
    return listPackages(python, {{"job", "contents"}}, task);
}

} // namespace tw
