#include "core/machine/machine_json.h"

#include "core/base/json.h"
#include "core/base/package_name.h"
#include "core/base/text.h"
#include "core/machine/prober.h"
#include "core/machine/problems.h"

#include <QRegularExpression>

namespace tw {
namespace {

constexpr int machineSchema = 1;

/// What a text field must look like.
enum class Shape { Text, Path, Version, Capability, Architecture, System };

/// Why `text` does not have that shape; empty when it has.
QString shapeFault(const QString &text, Shape shape)
{
    static const QRegularExpression capability(uR"(\A\d{1,3}\.\d\z)"_s);
    static const QRegularExpression architecture(uR"(\A\d{1,3}\.\d[a-z]?(\+PTX)?\z)"_s);
    if ((shape == Shape::Version && !isVersionText(text)) || (shape == Shape::Capability && !text.contains(capability))
        || (shape == Shape::Architecture && !text.contains(architecture)))
        return Tr::tr("must be a version, such as \"12.0\"");
    if (shape == Shape::System && text != u"windows" && text != u"linux")
        return Tr::tr("must be \"windows\" or \"linux\"");
    return {};
}

// Each mapFields() names the fields of one struct once, for FieldWriter and FieldReader alike.

template<typename Mapper>
void mapFields(Mapper &map, Gpu &gpu)
{
    map.field("name", gpu.name);
    map.field("computeCapability", gpu.computeCapability, Shape::Capability);
    map.field("driver", gpu.driver, Shape::Version);
    map.field("memoryGiB", gpu.memoryGiB);
}

template<typename Mapper>
void mapFields(Mapper &map, VisualStudio &studio)
{
    map.field("name", studio.name);
    map.field("version", studio.version, Shape::Version);
    map.field("installation", studio.installation, Shape::Path);
    map.field("prerelease", studio.prerelease);
    map.field("hasCpp", studio.hasCpp);
    map.field("problem", studio.problem);
    map.field("product", studio.product);
}

template<typename Mapper>
void mapFields(Mapper &map, MsvcToolset &toolset)
{
    map.requireUnlessBroken("toolset");
    map.field("toolset", toolset.toolset, Shape::Version);
    map.field("installation", toolset.installation, Shape::Path);
    map.field("compiler", toolset.compiler, Shape::Path);
    map.field("vcvars", toolset.vcvars, Shape::Path);
    map.field("minCuda", toolset.minCuda, Shape::Version);
    map.field("problem", toolset.problem);
    map.field("sdkFolder", toolset.sdkFolder, Shape::Path);
    map.field("sdkVersion", toolset.sdkVersion, Shape::Version);
}

template<typename Mapper>
void mapFields(Mapper &map, HostCompiler &compiler)
{
    map.field("name", compiler.name);
    map.field("version", compiler.version, Shape::Version);
    map.field("path", compiler.path, Shape::Path);
}

template<typename Mapper>
void mapFields(Mapper &map, CudaToolkit &toolkit)
{
    map.requireUnlessBroken("version");
    map.field("version", toolkit.version, Shape::Version);
    map.field("path", toolkit.path, Shape::Path);
    map.field("nvcc", toolkit.nvcc, Shape::Path);
    map.field("origin", toolkit.origin);
    map.field("minMsvc", toolkit.minMsvc);
    map.field("maxMsvc", toolkit.maxMsvc);
    map.field("maxGcc", toolkit.maxGcc);
    map.field("architectures", toolkit.architectures, Shape::Architecture);
    map.field("includeFolders", toolkit.includeFolders, Shape::Path);
    map.field("libraryFolders", toolkit.libraryFolders, Shape::Path);
    map.field("missingHeaders", toolkit.missingHeaders);
    map.field("rejectsTraditionalPreprocessor", toolkit.rejectsTraditionalPreprocessor);
    map.field("traps", toolkit.traps);
    map.field("missingLibraries", toolkit.missingLibraries);
    map.field("problem", toolkit.problem);
}

template<typename Mapper>
void mapFields(Mapper &map, Torch &torch)
{
    map.field("cuda", torch.cuda, Shape::Version);
    map.field("commit", torch.commit);
    map.field("folder", torch.folder, Shape::Path);
    map.field("includeFolder", torch.includeFolder, Shape::Path);
    map.field("architectures", torch.architectures, Shape::Architecture);
    map.field("knownArchitectures", torch.knownArchitectures, Shape::Architecture);
    map.field("cxxStandard", torch.cxxStandard);
    map.field("hasSmallParameter", torch.hasSmallParameter);
    map.field("exposesAutogradBranch", torch.exposesAutogradBranch);
    map.field("traps", torch.traps);
    map.field("ninjaCommandEdited", torch.ninjaCommandEdited);
    map.field("requirements", torch.requirements);
    map.field("triton", torch.triton, Shape::Version);
    map.field("usualCuda", torch.usualCuda, Shape::Version);
    map.field("problem", torch.problem);
}

template<typename Mapper>
void mapFields(Mapper &map, Python &python)
{
    map.field("executable", python.executable, Shape::Path);
    map.field("version", python.version, Shape::Version);
    map.field("kind", python.kind);
    map.field("application", python.application);
    map.field("prefix", python.prefix, Shape::Path);
    map.field("basePrefix", python.basePrefix, Shape::Path);
    map.field("sitePackages", python.sitePackages, Shape::Path);
    map.field("scriptsFolder", python.scriptsFolder, Shape::Path);
    map.field("includeFolder", python.includeFolder, Shape::Path);
    map.field("abiTag", python.abiTag);
    map.field("platformTag", python.platformTag);
    map.field("ninja", python.ninja, Shape::Path);
    map.field("headers", python.headers);
    map.field("importLibrary", python.importLibrary);
    map.packages("packages", python.packages);
    map.object("torch", python.torch);
    map.field("missingLibraries", python.missingLibraries);
    map.field("lacking", python.lacking);
    map.field("wheelPlatforms", python.wheelPlatforms);
    map.field("problem", python.problem);
}

template<typename Mapper>
void mapFields(Mapper &map, Machine &machine)
{
    map.field("os", machine.os, Shape::System);
    map.field("osVersion", machine.osVersion);
    map.field("memoryGiB", machine.memoryGiB);
    map.field("freeMemoryGiB", machine.freeMemoryGiB);
    map.field("cores", machine.cores);
    map.list("gpus", machine.gpus, machine.unknown);
    map.list("visualStudios", machine.visualStudios, machine.unknown);
    map.list("msvc", machine.msvc, machine.unknown);
    map.list("windowsSdks", machine.windowsSdks, machine.unknown);
    map.list("compilers", machine.compilers, machine.unknown);
    map.list("cuda", machine.cuda, machine.unknown);
    map.list("pythons", machine.pythons, machine.unknown);
    map.field("git", machine.git, Shape::Path);
    map.field("cmake", machine.cmake, Shape::Path);
    map.field("longPaths", machine.longPaths);
    map.field("codePage", machine.codePage);
    map.field("problems", machine.problems);
}

class FieldWriter
{
public:
    template<typename Item>
    static Json write(Item item)
    {
        FieldWriter writer;
        mapFields(writer, item);
        return writer.m_json;
    }
    static Json write(const QString &text) { return text; }

    void requireUnlessBroken(const char * /*key*/) {}

    template<typename Value>
    void field(const char *key, const Value &value, Shape /*shape*/ = Shape::Text)
    {
        if (value != Value())
            m_json[key] = value;
    }
    template<typename Value>
    void field(const char *key, const std::optional<Value> &value, Shape /*shape*/ = Shape::Text)
    {
        if (value)
            m_json[key] = *value;
    }
    void field(const char *key, bool value) { m_json[key] = value; }
    void field(const char *key, const QMap<QString, bool> &flags)
    {
        for (const auto &[name, value] : flags.asKeyValueRange())
            m_json[key][name.toStdString()] = value;
    }
    void packages(const char *key, const QMap<QString, QString> &versions) { field(key, versions); }

    void object(const char *key, const Torch &torch);

    template<typename Item>
    void list(const char *key, const QList<Item> &items, const QStringList &unknown)
    {
        if (!items.isEmpty() || !unknown.contains(QLatin1String(key)))
            m_json[key] = jsonArray(items, [](const Item &item) { return write(item); });
    }

private:
    Json m_json = Json::object();
};

void FieldWriter::object(const char *key, const Torch &torch)
{
    if (const Json json = write(torch); !json.empty())
        m_json[key] = json;
}

class FieldReader
{
public:
    FieldReader(JsonReader reader, bool windows) : m_reader(std::move(reader)), m_windows(windows) {}

    void requireUnlessBroken(const char *key) const
    {
        if (m_reader.string("problem").isEmpty())
            m_reader.requiredString(key);
    }

    void field(const char *key, QString &text, Shape shape = Shape::Text) const
    {
        text = m_reader.string(key);
        if (!text.isEmpty())
            check(key, text, shape);
    }
    void field(const char *key, std::optional<QString> &text, Shape shape) const
    {
        if (m_reader.has(key))
            field(key, text.emplace(), shape);
    }
    void field(const char *key, QStringList &texts, Shape shape = Shape::Text) const
    {
        texts = m_reader.strings(key);
        for (QString &text : texts)
            check(key, text, shape);
    }
    void field(const char *key, QMap<QString, QString> &texts) const { texts = m_reader.stringMap(key); }
    void field(const char *key, QMap<QString, bool> &flags) const
    {
        const JsonReader entries = m_reader.object(key);
        for (const QString &name : entries.keys())
            flags.insert(name, entries.boolean(qUtf8Printable(name)));
    }
    void field(const char *key, bool &value) const { value = m_reader.boolean(key); }
    void field(const char *key, std::optional<bool> &value) const { value = m_reader.optionalBoolean(key); }
    void field(const char *key, double &value) const { value = inRange(key, m_reader.number(key)); }
    void field(const char *key, int &value) const { value = int(inRange(key, double(m_reader.integer(key)))); }

    void packages(const char *key, QMap<QString, QString> &versions) const
    {
        const FieldReader entries(m_reader.object(key), m_windows);
        for (const QString &name : entries.m_reader.keys()) {
            QString version;
            entries.field(name.toUtf8().constData(), version, Shape::Version);
            if (!version.isEmpty())
                versions.insert(normalisedPackageName(name), version);
        }
    }

    void object(const char *key, Torch &torch) const;

    template<typename Item>
    void list(const char *key, QList<Item> &items, QStringList &unknown) const
    {
        if (!m_reader.has(key))
            unknown << QLatin1String(key);
        if constexpr (std::is_same_v<Item, QString>) {
            field(key, items, Shape::Version);
        } else {
            for (const JsonReader &entry : m_reader.objects(key)) {
                FieldReader reader(entry, m_windows);
                mapFields(reader, items.emplace_back());
            }
        }
    }

private:
    void check(const char *key, QString &text, Shape shape) const
    {
        if (shape == Shape::Path && m_windows)
            text.replace(u'\\', u'/');
        if (const QString fault = shapeFault(text, shape); !fault.isEmpty())
            m_reader.reject(key, fault);
    }

    double inRange(const char *key, double value) const
    {
        constexpr int largest = 1'000'000;
        if (value >= 0 && value <= largest)
            return value;
        m_reader.reject(key, Tr::sentence("must be a number from 0 to %1").arg(largest));
        return 0;
    }

    JsonReader m_reader;
    bool m_windows;
};

void FieldReader::object(const char *key, Torch &torch) const
{
    FieldReader reader(m_reader.object(key), m_windows);
    mapFields(reader, torch);
}

} // namespace

Json machineToJson(const Machine &machine)
{
    Json json = {{"schema", machineSchema}};
    json.update(FieldWriter::write(machine));
    for (const auto &[text, source] : machine.problemSources.asKeyValueRange())
        json["problemSources"][text.toStdString()] = source.toJson();
    return json;
}

Result<Machine> machineFromJson(const Json &json, const QString &origin)
{
    const JsonReader reader(json, origin);
    const qint64 schema = reader.integer("schema", machineSchema);
    if (schema > machineSchema) {
        return badInput(Tr::sentence("In %1, the field \"schema\" is that of a newer Torchwright.").arg(origin),
                        Tr::sentence("Update Torchwright to open it."));
    }
    if (schema < machineSchema)
        reader.reject("schema", Tr::sentence("must be %1").arg(machineSchema));
    Machine machine;
    FieldReader fields(reader, reader.string("os") != u"linux");
    mapFields(fields, machine);
    const JsonReader sources = reader.object("problemSources");
    for (const auto &source : sources.json().items())
        machine.problemSources.insert(QString::fromStdString(source.key()), Sentence::fromJson(source.value()));
    return reader.finish(retranslated(machine));
}

} // namespace tw
