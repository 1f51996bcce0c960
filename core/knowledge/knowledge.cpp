#include "core/knowledge/knowledge.h"

#include "core/base/version.h"
#include "core/knowledge/cause_file.h"
#include "core/knowledge/knowledge_data.h"
#include "core/log/normal_form.h"
#include "core/plan/compatibility.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <algorithm>

namespace tw {
namespace {

constexpr qint64 largestDataFile = 1 << 20;

template<typename Parse, typename Keep>
void loadDataFiles(const QStringList &paths, QStringList &problems, Parse parse, Keep keep)
{
    for (const QString &path : paths) {
        const Result<QByteArray> bytes = readFile(path, largestDataFile);
        if (!bytes) {
            problems << bytes.error().message;
            continue;
        }
        auto parsed = parse(*bytes, nativePath(path));
        if (parsed)
            keep(std::move(*parsed));
        else
            problems << parsed.error().message;
    }
}

void loadCauses(Knowledge::Data &data, const QString &folder, PatternCheck check)
{
    loadDataFiles(
        filesIn(folder, u"*.json"_s), data.problems,
        [=](const QByteArray &bytes, const QString &origin) { return parseCause(bytes, origin, check); },
        [&](Cause cause) {
            const QString id = cause.id;
            data.causes.insert_or_assign(id, std::move(cause));
        });
}

void dropUnknownFixes(Knowledge::Data &data, Cause &cause)
{
    cause.fixes.removeIf([&](const Cause::FixChoice &choice) {
        if (data.fixes.contains(choice.id))
            return false;
        data.problems << Tr::tr("The cause %1 names a fix that does not exist: %2.").arg(cause.id, choice.id);
        return true;
    });
}

bool knowsPlaceholders(const QString &text, const Facts &values)
{
    return std::ranges::all_of(placeholdersOf(text), [&](const QString &name) { return values.contains(name); });
}

/// What a cause passes to a fix; nothing when the fix does not apply.
std::optional<Facts> valuesFor(const Cause::FixChoice &choice, const Facts &known)
{
    if (meetsConditions(known, choice.when) == Truth::No)
        return std::nullopt;
    Facts values;
    for (const auto &[name, value] : choice.values.asKeyValueRange()) {
        if (!knowsPlaceholders(value, known))
            return std::nullopt;
        values.insert(name, filled(value, known));
    }
    return values;
}

/// Folders name the user and differ on every machine, so only file names are searched for.
QUrl searchUrlFor(const QString &error)
{
    static const QRegularExpression homes(uR"re(\b(Users|home)/[^/'":]*)re"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression folders(
        uR"re(^…[^:]*/|\w+://\S+|\S+@\S+\.\w+|(?:\b[A-Za-z]:|(?<![^ '"(=]))/(?:[^/:'"]{0,80}/)*|[^ '"(]*/)re"_s);
    static const QRegularExpression positions(uR"(\(\d+(,\d+)?\)|(:\d+)+(?=:)|…)"_s);
    const QString words = normalForm(error).replace(homes, u"\\1/"_s).remove(folders).remove(positions);
    return QUrl::fromEncoded("https://duckduckgo.com/?q=" + QUrl::toPercentEncoding(words.simplified().left(200)));
}

template<typename Map>
QStringList keysOf(const Map &map)
{
    QStringList keys;
    for (const auto &entry : map)
        keys << entry.first;
    return keys;
}

} // namespace

Knowledge Knowledge::load()
{
    auto data = std::make_shared<Data>();
    loadDataFiles(filesIn(u":/fixes"_s, u"*.json"_s), data->problems, parseFix,
                  [&](const FixFile &file) { data->fixes.insert_or_assign(file.info.id, file); });
    loadDataFiles(
        {u":/log-signs.json"_s}, data->problems,
        [](const QByteArray &bytes, const QString &origin) {
            return parseLogSigns(bytes, origin, PatternCheck::Never);
        },
        [&](LogSigns signs) { data->signs = std::move(signs); });
    loadCauses(*data, u":/causes"_s, PatternCheck::Never);
    loadCauses(*data, dataPath(u"causes"_s), PatternCheck::Now);
    for (auto &entry : data->causes)
        dropUnknownFixes(*data, entry.second);
    Knowledge knowledge;
    knowledge.m_data = std::move(data);
    return knowledge;
}

const Knowledge &Knowledge::builtIn()
{
    static const Knowledge knowledge = load();
    return knowledge;
}

const Knowledge::Data &Knowledge::data() const
{
    static const Data empty;
    return m_data ? *m_data : empty;
}

QStringList Knowledge::problems() const
{
    return data().problems;
}

QStringList Knowledge::causeIds() const
{
    return keysOf(data().causes);
}

QStringList Knowledge::fixIds() const
{
    return keysOf(data().fixes);
}

std::optional<FixInfo> Knowledge::fix(const QString &id, const Facts &values) const
{
    const auto found = data().fixes.find(id);
    if (found == data().fixes.end())
        return std::nullopt;
    Facts words = found->second.defaults;
    for (QString &word : words)
        word = translated(word);
    words.insert(values);
    FixInfo fix = found->second.info;
    fix.titleSource = Sentence::fromData(fix.title, words);
    for (QString *text : {&fix.title, &fix.description, &fix.cost.size, &fix.cost.time, &fix.cost.risk})
        *text = filled(translated(*text), words);
    for (QString &step : fix.steps)
        step = filled(translated(step), words);
    fix.values = values;
    return fix;
}

CauseText Knowledge::describe(const Finding &finding, const Facts &facts) const
{
    CauseText text{finding.id, finding.id};
    const auto found = data().causes.find(finding.id);
    if (found == data().causes.end())
        return text;
    const Cause &cause = found->second;
    Facts known = tableFacts(facts);
    known.insert(finding.values);
    text.title = translated(cause.title);
    text.explanation = translated(cause.explanation);
    for (const Cause::Detail &detail : cause.details) {
        if (meetsConditions(known, detail.when) == Truth::Yes && knowsPlaceholders(detail.text, known))
            text.details << filled(translated(detail.text), known);
    }
    for (const Cause::FixChoice &choice : cause.fixes) {
        const bool isListed = std::ranges::any_of(text.fixes, [&](const FixInfo &fix) { return fix.id == choice.id; });
        const std::optional<Facts> values = isListed ? std::nullopt : valuesFor(choice, known);
        if (const std::optional<FixInfo> info = values ? fix(choice.id, *values) : std::nullopt)
            text.fixes << *info;
    }
    for (const QString &advice : cause.wrongAdvice)
        text.wrongAdvice << translated(advice);
    text.sources = cause.sources;
    if (finding.id == unknownCauseId && !finding.evidence.isEmpty())
        text.searchUrl = searchUrlFor(finding.evidence.first().text);
    return text;
}

} // namespace tw
