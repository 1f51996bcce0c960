#include "core/knowledge/cause_file.h"

#include "core/base/json.h"
#include "core/knowledge/fields.h"

namespace tw {
namespace {

constexpr int farthestNeighbour = 60;

template<typename Read>
auto parseDataFile(const QByteArray &bytes, const QString &origin, Read read)
    -> Result<std::invoke_result_t<Read, const JsonReader &>>
{
    const Result<Json> json = parseJson(bytes, origin);
    if (!json)
        return json.error();
    const JsonReader reader(*json, origin);
    requireKnownFormat(reader);
    return reader.finish(read(reader));
}

class PatternReader
{
public:
    explicit PatternReader(PatternCheck check) : m_check(check) {}

    QRegularExpression pattern(const JsonReader &reader, const char *key, const QString &source) const
    {
        const QRegularExpression expression(backtrackingGuard.toString() + source,
                                            QRegularExpression::CaseInsensitiveOption);
        if (m_check == PatternCheck::Now)
            requireValidPattern(reader, key, expression);
        return expression;
    }

    LineTest search(const JsonReader &reader, const char *key, const QString &source) const
    {
        LineTest test{.match = pattern(reader, key, source), .literals = requiredLiterals(source)};
        if (test.literals.isEmpty())
            reader.reject(key, Tr::sentence("needs a plain word in each alternative of %1").arg(source.left(80)));
        return test;
    }

    std::vector<LineTest> searches(const JsonReader &reader, const char *key) const
    {
        std::vector<LineTest> tests;
        for (const QString &source : reader.strings(key))
            tests.push_back(search(reader, key, source));
        return tests;
    }

    QList<Neighbour> neighbours(const JsonReader &rule, const char *key) const
    {
        QList<Neighbour> all;
        for (const JsonReader &reader : rule.objects(key)) {
            reader.allowOnly({"match", "before", "after"});
            all.append({.pattern = pattern(reader, "match", reader.requiredString("match")),
                        .before = distance(reader, "before"),
                        .after = distance(reader, "after")});
        }
        return all;
    }

    LineTest lineTest(const JsonReader &reader) const
    {
        LineTest test = search(reader, "match", reader.requiredString("match"));
        if (const QString unless = reader.string("unless"); !unless.isEmpty())
            test.unless = pattern(reader, "unless", unless);
        test.nearby = neighbours(reader, "near");
        test.notNearby = neighbours(reader, "notNear");
        return test;
    }

private:
    static int distance(const JsonReader &reader, const char *key)
    {
        const qint64 lines = reader.integer(key);
        if (lines < 0 || lines > farthestNeighbour)
            reader.reject(key, Tr::sentence("must be between 0 and %1").arg(farthestNeighbour));
        return int(lines);
    }

    PatternCheck m_check;
};

Rule readRule(const JsonReader &reader, const PatternReader &patterns)
{
    reader.allowOnly({"match", "confidence", "unless", "near", "notNear", "with", "without", "when", "requires",
                      "needsFailure", "fallback"});
    Rule rule;
    rule.line = patterns.lineTest(reader);
    rule.confidence = readConfidence(reader);
    if (reader.boolean("needsFailure"))
        rule.kind = Rule::Kind::NeedsFailure;
    if (reader.boolean("fallback"))
        rule.kind = Rule::Kind::Fallback;
    rule.with = patterns.searches(reader, "with");
    rule.without = patterns.searches(reader, "without");
    rule.when = reader.stringMap("when");
    rule.required = reader.stringMap("requires");
    return rule;
}

/// An entry is an id, or an object with one.
QList<Cause::FixChoice> readFixChoices(const JsonReader &cause)
{
    if (!cause.has("fixes"))
        return {};
    Json entries = {{"fixes", cause.json().at("fixes")}};
    for (Json &entry : entries["fixes"]) {
        if (entry.is_string())
            entry = Json{{"id", entry}};
    }
    const JsonReader list(entries, {});
    QList<Cause::FixChoice> choices;
    for (const JsonReader &reader : list.objects("fixes")) {
        reader.allowOnly({"id", "values", "when", "requires", "leads"});
        choices.append({.id = reader.requiredString("id"),
                        .values = reader.stringMap("values"),
                        .when = reader.stringMap("when"),
                        .required = reader.stringMap("requires"),
                        .leads = reader.boolean("leads")});
    }
    if (!list.status())
        cause.reject("fixes", Tr::sentence("must list ids, or objects with \"id\", \"values\" and \"when\""));
    return choices;
}

Cause readCause(const JsonReader &reader, const PatternReader &patterns)
{
    reader.allowOnly({"format", "id", "title", "explanation", "rules", "outranks", "details", "fixes", "wrongAdvice",
                      "sources", "samples", "nearMisses"});
    Cause cause;
    cause.id = readIdField(reader);
    cause.title = reader.requiredString("title");
    cause.explanation = reader.requiredString("explanation");
    for (const JsonReader &rule : reader.objects("rules"))
        cause.rules.push_back(readRule(rule, patterns));
    cause.outranks = reader.strings("outranks");
    for (const JsonReader &detail : reader.objects("details")) {
        detail.allowOnly({"text", "when"});
        cause.details.append({.text = detail.requiredString("text"), .when = detail.stringMap("when")});
    }
    cause.fixes = readFixChoices(reader);
    cause.wrongAdvice = reader.strings("wrongAdvice");
    cause.sources = reader.strings("sources");
    return cause;
}

FixFile readFixFile(const JsonReader &reader)
{
    reader.allowOnly({"format", "id", "title", "description", "steps", "scope", "automatic", "lastResort", "cost",
                      "action", "defaults"});
    FixFile file;
    FixInfo &fix = file.info;
    fix.id = readIdField(reader);
    fix.title = reader.requiredString("title");
    fix.description = reader.string("description");
    fix.steps = reader.strings("steps");
    const QMap<QString, FixInfo::Scope> scopes{
        {u"build"_s, FixInfo::Scope::Build}, {u"disk"_s, FixInfo::Scope::Disk}, {u"manual"_s, FixInfo::Scope::Manual}};
    if (!scopes.contains(reader.string("scope")))
        reader.reject("scope", Tr::sentence("must be one of: %1").arg(scopes.keys().join(u", "_s)));
    fix.scope = scopes.value(reader.string("scope"), fix.scope);
    fix.automatic = reader.boolean("automatic");
    fix.lastResort = reader.boolean("lastResort");
    const JsonReader cost = reader.object("cost");
    cost.allowOnly({"size", "time", "risk", "admin"});
    fix.cost = {.size = cost.string("size"),
                .time = cost.string("time"),
                .risk = cost.string("risk"),
                .admin = cost.boolean("admin")};
    if (reader.has("action"))
        fix.action = std::make_shared<const Json>(reader.object("action").json());
    file.defaults = reader.stringMap("defaults");
    return file;
}

LogSigns::Mark readMark(const JsonReader &reader, const PatternReader &patterns)
{
    using Role = LogSigns::Mark::Role;
    static const QMap<QString, Role> roles{{u"restart"_s, Role::Restart},
                                           {u"milestone"_s, Role::Milestone},
                                           {u"run"_s, Role::Run},
                                           {u"report"_s, Role::Report},
                                           {u"report-end"_s, Role::ReportEnd},
                                           {u"pack-step"_s, Role::PackStep},
                                           {u"caught-failure"_s, Role::CaughtFailure},
                                           {u"pack-failure"_s, Role::PackFailure},
                                           {u"listed-failure"_s, Role::ListedFailure},
                                           {u"ignored"_s, Role::Ignored},
                                           {u"collecting"_s, Role::Collecting},
                                           {u"small-wheel"_s, Role::SmallWheel},
                                           {u"failed-build"_s, Role::FailedBuild},
                                           {u"installed"_s, Role::Installed},
                                           {u"python"_s, Role::Python}};
    reader.allowOnly({"role", "match", "unless"});
    if (!roles.contains(reader.string("role")))
        reader.reject("role", Tr::sentence("must be one of: %1").arg(roles.keys().join(u", "_s)));
    return {.role = roles.value(reader.string("role")), .line = patterns.lineTest(reader)};
}

QRegularExpression readCommandPattern(const JsonReader &reader, const char *key)
{
    const QStringList sources = reader.strings(key) << u"(?!)"_s;
    const QRegularExpression pattern(sources.join(u'|'), QRegularExpression::CaseInsensitiveOption);
    requireValidPattern(reader, key, pattern);
    return pattern;
}

LogSigns readLogSigns(const JsonReader &reader, const PatternReader &patterns)
{
    reader.allowOnly({"format", "errors", "harmless", "footers", "successes", "starts", "facts", "marks", "asides",
                      "installs", "installsFiles"});
    LogSigns signs;
    signs.errors = patterns.searches(reader, "errors");
    signs.footers = patterns.searches(reader, "footers");
    signs.successes = patterns.searches(reader, "successes");
    signs.starts = patterns.searches(reader, "starts");
    const QStringList noErrors = reader.strings("harmless") + reader.strings("footers");
    const QRegularExpression noError = patterns.pattern(reader, "harmless", noErrors.join(u'|'));
    for (LineTest &error : signs.errors)
        error.unless = noError;
    for (const JsonReader &source : reader.objects("facts")) {
        source.allowOnly({"match", "unless", "gives"});
        signs.facts.push_back({.line = patterns.lineTest(source), .facts = source.stringMap("gives")});
    }
    for (const JsonReader &mark : reader.objects("marks"))
        signs.marks.push_back(readMark(mark, patterns));
    signs.asides = readCommandPattern(reader, "asides");
    signs.installs = readCommandPattern(reader, "installs");
    signs.installsFiles = readCommandPattern(reader, "installsFiles");
    return signs;
}

} // namespace

Result<Cause> parseCause(const QByteArray &bytes, const QString &origin, PatternCheck check)
{
    return parseDataFile(bytes, origin, [=](const JsonReader &file) { return readCause(file, PatternReader(check)); });
}

Result<FixFile> parseFix(const QByteArray &bytes, const QString &origin)
{
    return parseDataFile(bytes, origin, readFixFile);
}

Result<LogSigns> parseLogSigns(const QByteArray &bytes, const QString &origin, PatternCheck check)
{
    return parseDataFile(bytes, origin,
                         [=](const JsonReader &file) { return readLogSigns(file, PatternReader(check)); });
}

} // namespace tw
