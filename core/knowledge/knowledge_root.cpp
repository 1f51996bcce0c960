#include "core/knowledge/fields.h"
#include "core/knowledge/knowledge_files.h"
#include "core/platform/files.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

constexpr qint64 largestDataFile = 1 << 20;

QStringList itemFolders()
{
    return {u"causes"_s, u"fixes"_s, u"recipes"_s, u"publishers"_s, u"patches"_s, u"traps"_s, u"guides"_s};
}

QStringList listFileNames()
{
    return {u"compatibility"_s,
            u"log-signs"_s,
            u"downloads"_s,
            u"tools"_s,
            u"services"_s,
            u"checkup"_s,
            u"redaction"_s,
            u"source-signs"_s,
            u"namesakes"_s,
            u"modules"_s,
            u"projects"_s,
            u"library-kinds"_s,
            u"detection/applications"_s,
            u"detection/build-variables"_s,
            u"detection/environment"_s,
            u"detection/libraries"_s,
            u"detection/places"_s};
}

QStringList documentPaths()
{
    return {u"report.css"_s, u"trial/setup.py"_s, u"trial/trial.cu"_s};
}

/// Whether two values are of one kind, down to the items of their lists.
bool hasShapeOf(const Json &value, const Json &model)
{
    if (model.is_number())
        return value.is_number();
    if (value.type() != model.type())
        return false;
    if (!model.is_array() || model.empty())
        return true;
    return std::ranges::all_of(value, [&](const Json &item) { return hasShapeOf(item, model.front()); });
}

/// Reads the files under one root.
class RootReader
{
public:
    RootReader(KnowledgeFiles &files, QString root, PatternCheck check)
        : m_files(files), m_root(std::move(root)), m_check(check)
    {}

    void read()
    {
        for (const QString &path : filesIn(m_root + u"/python/smoke"_s, u"*.py"_s)) {
            const QString name = u"smoke/"_s + QFileInfo(path).completeBaseName();
            m_files.smokeTests.insert(name, m_root.startsWith(u':') ? name : QFileInfo(path).absoluteFilePath());
        }
        readItems(u"causes"_s, &RootReader::addCause);
        readItems(u"fixes"_s, &RootReader::addFix);
        readItems(u"recipes"_s, &RootReader::addRecipe);
        readItems(u"publishers"_s, &RootReader::addPublisher);
        readItems(u"patches"_s, &RootReader::addPatch);
        readItems(u"traps"_s, &RootReader::addTrap);
        readItems(u"guides"_s, &RootReader::addGuide);
        for (const QString &name : listFileNames()) {
            if (const QString path = u"%1/%2.json"_s.arg(m_root, name); QFileInfo::exists(path))
                note(addListFile(name, path));
        }
        for (const QString &name : documentPaths()) {
            if (const QString path = m_root + u'/' + name; QFileInfo::exists(path))
                note(addDocument(name, path));
        }
    }

private:
    /// One file. `name` is its name without the ending.
    struct Item
    {
        QString name;
        QString origin;
        QByteArray bytes;
    };

    void note(const Status &status)
    {
        if (!status)
            m_files.problems << status.error().message;
    }

    /// `add` gives the item's id.
    void readItems(const QString &folder, Result<QString> (RootReader::*add)(const Item &))
    {
        for (const QString &path : filesIn(m_root + u'/' + folder, u"*.json"_s)) {
            const Result<QByteArray> bytes = readFile(path, largestDataFile);
            const QString origin = nativePath(path);
            const Result<QString> id =
                bytes ? (this->*add)({.name = QFileInfo(path).completeBaseName(), .origin = origin, .bytes = *bytes})
                      : bytes.error();
            if (id)
                m_files.origins.insert(folder + u'/' + *id, origin);
            else
                note(id.error());
        }
    }

    template<typename Read>
    static auto parsed(const Item &item, Read read) -> Result<std::invoke_result_t<Read, const JsonReader &>>
    {
        const Result<Json> json = parseJson(item.bytes, item.origin);
        if (!json)
            return json.error();
        const JsonReader reader(*json, item.origin);
        requireKnownFormat(reader);
        return reader.finish(read(reader));
    }

    void checkPattern(const JsonReader &reader, const char *key, const QRegularExpression &pattern) const
    {
        if (m_check == PatternCheck::Now)
            requireValidPattern(reader, key, pattern);
    }

    Result<QString> addCause(const Item &item)
    {
        Result<Cause> cause = parseCause(item.bytes, item.origin, m_check);
        if (!cause)
            return cause.error();
        const QString id = cause->id;
        m_files.causes.insert_or_assign(id, std::move(*cause));
        return id;
    }

    Result<QString> addFix(const Item &item)
    {
        const Result<FixFile> file = parseFix(item.bytes, item.origin);
        if (!file)
            return file.error();
        m_files.fixes.insert_or_assign(file->info.id, *file);
        return file->info.id;
    }

    Result<QString> addRecipe(const Item &item)
    {
        const Result<Recipe> recipe = parsed(item, [this](const JsonReader &reader) {
            Recipe read = readRecipe(reader);
            read.isUsersOwn = !m_root.startsWith(u':');
            if (!read.smokeTest.isEmpty() && !m_files.smokeTests.contains(read.smokeTest))
                reader.reject("smokeTest", Tr::sentence("is not known"));
            return read;
        });
        if (!recipe)
            return recipe.error();
        m_files.recipes.insert(recipe->id, *recipe);
        return recipe->id;
    }

    Result<QString> addPublisher(const Item &item)
    {
        const Result<PublisherFile> file = parsed(item, readPublisherFile);
        if (!file)
            return file.error();
        m_files.publishers.insert(file->id, *file);
        return file->id;
    }

    Result<QString> addPatch(const Item &item)
    {
        const Result<Patch> patch = parsed(item, [&](const JsonReader &reader) {
            Patch read = readPatch(reader, item.name);
            for (const Patch::Edit &edit : std::as_const(read.edits)) {
                for (const QRegularExpression &pattern : patternsOf(edit))
                    checkPattern(reader, "edits", pattern);
            }
            for (const QRegularExpression &done : std::as_const(read.done))
                checkPattern(reader, "done", done);
            return read;
        });
        if (!patch)
            return patch.error();
        m_files.patches.insert(item.name, *patch);
        return item.name;
    }

    Result<QString> addTrap(const Item &item)
    {
        const Result<HeaderTrap> trap = parsed(item, [this](const JsonReader &reader) {
            HeaderTrap read = readHeaderTrap(reader);
            checkPattern(reader, "pattern", read.pattern);
            if (m_check == PatternCheck::Now && reader.status())
                checkTrapSamples(reader, read);
            return read;
        });
        if (!trap)
            return trap.error();
        m_files.traps.insert(trap->id, *trap);
        return trap->id;
    }

    static void checkTrapSamples(const JsonReader &reader, const HeaderTrap &trap)
    {
        const auto hasTrap = [&](const QString &header) { return trap.isIn(header); };
        if (!std::ranges::all_of(reader.strings("samples"), hasTrap))
            reader.reject("samples", Tr::sentence("holds a text that the pattern does not match"));
        if (std::ranges::any_of(reader.strings("nearMisses"), hasTrap))
            reader.reject("nearMisses", Tr::sentence("holds a text that the pattern matches"));
    }

    Result<QString> addGuide(const Item &item)
    {
        const Result<Guide> guide = parsed(item, readGuide);
        if (!guide)
            return guide.error();
        m_files.guides.insert(item.name, *guide);
        return item.name;
    }

    /// Each list that the file names takes the place of the one below. The others stay.
    Status addListFile(const QString &name, const QString &path)
    {
        const Result<QByteArray> bytes = readFile(path, largestDataFile);
        if (!bytes)
            return bytes.error();
        const QString origin = nativePath(path);
        const Result<Json> merged = parsed({.origin = origin, .bytes = *bytes}, [&](const JsonReader &reader) {
            return withListsOf(reader, m_files.listFiles.value(name));
        });
        if (!merged)
            return merged.error();
        if (Status taken = takeLists(name, *merged, origin); !taken)
            return taken;
        m_files.listFiles.insert(name, *merged);
        m_files.origins.insert(name, origin);
        return Done{};
    }

    static Json withListsOf(const JsonReader &reader, Json below)
    {
        if (below.is_null())
            return reader.json();
        for (const auto &list : reader.json().items()) {
            if (!below.contains(list.key()))
                reader.reject(list.key().c_str(), Tr::sentence("is not known"));
            else if (!hasShapeOf(list.value(), below[list.key()]))
                reader.reject(list.key().c_str(), Tr::sentence("must have the form that it has in the built-in file"));
            else
                below[list.key()] = list.value();
        }
        return below;
    }

    /// Some files are more than lists of words.
    Status takeLists(const QString &name, const Json &lists, const QString &origin)
    {
        const JsonReader reader(lists, origin);
        if (name == u"compatibility") {
            const Tables tables = readTables(reader);
            if (reader.status())
                m_files.tables = tables;
        } else if (name == u"log-signs") {
            Result<LogSigns> signs = parseLogSigns(jsonBytes(lists), origin, m_check);
            if (!signs)
                return signs.error();
            m_files.signs = std::move(*signs);
        } else if (name == u"source-signs") {
            for (const JsonReader &sign : reader.objects("signs"))
                checkPattern(sign, "pattern", QRegularExpression(sign.requiredString("pattern")));
        } else if (name == u"modules") {
            for (const char *key : {"compiledParts", "passedOver"})
                checkPattern(reader, key, QRegularExpression(reader.strings(key).join(u'|')));
        } else if (name == u"projects") {
            for (const char *key : {"instructions", "variantEnding"})
                checkPattern(reader, key, QRegularExpression(reader.string(key)));
            const JsonReader comfyUi = reader.object("comfyUi");
            for (const char *key : {"summaryLine", "neverStarted"})
                checkPattern(comfyUi, key, QRegularExpression(comfyUi.string(key)));
        } else if (name == u"library-kinds") {
            for (const JsonReader &kind : reader.objects("kinds")) {
                for (const char *key : {"library", "symbol"})
                    checkPattern(kind, key, QRegularExpression(kind.string(key)));
            }
        } else if (name == u"redaction") {
            for (const JsonReader &section : reader.objects("sections")) {
                for (const char *key : {"from", "to"})
                    checkPattern(section, key, QRegularExpression(section.requiredString(key)));
            }
            // A pattern that does not compile would let secrets through.
            for (const char *key : {"secrets", "addresses", "companies", "hosts", "homeFolders"}) {
                for (const QString &pattern : reader.strings(key))
                    checkPattern(reader, key, QRegularExpression(pattern));
            }
        }
        return reader.status();
    }

    Status addDocument(const QString &name, const QString &path)
    {
        const Result<QByteArray> bytes = readFile(path, largestDataFile);
        if (!bytes)
            return bytes.error();
        m_files.documents.insert(name, *bytes);
        return Done{};
    }

    KnowledgeFiles &m_files;
    QString m_root;
    PatternCheck m_check;
};

} // namespace

bool holdsKnowledge(const QString &root)
{
    QStringList paths = itemFolders() + documentPaths() << u"python/smoke"_s;
    for (const QString &name : listFileNames())
        paths << name + u".json"_s;
    return std::ranges::any_of(paths, [&](const QString &path) { return QFileInfo::exists(root + u'/' + path); });
}

void addRoot(KnowledgeFiles &files, const QString &root, PatternCheck check)
{
    RootReader(files, root, check).read();
}

} // namespace tw
