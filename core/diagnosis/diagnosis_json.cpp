#include "core/diagnosis/diagnosis_json.h"

#include "core/base/json.h"

namespace tw {
namespace {

Json evidenceToJson(const Evidence &evidence)
{
    return {{"line", evidence.line}, {"text", evidence.text}};
}

Json subjectToJson(const Finding &finding)
{
    return finding.subject.isEmpty() ? Json() : Json(finding.subject);
}

Json findingToJson(const Finding &finding)
{
    return {{"id", finding.id},
            {"subject", subjectToJson(finding)},
            {"confidence", confidenceId(finding.confidence)},
            {"evidence", jsonArray(finding.evidence, evidenceToJson)},
            {"values", finding.values}};
}

Json textsToJson(const QStringList &texts)
{
    return jsonArray(texts, [](const QString &text) { return Json(text); });
}

Json describedToJson(const Finding &finding, const CauseText &text)
{
    Json json = {{"id", text.id}, {"title", text.title}};
    json.update(findingToJson(finding));
    json["explanation"] = text.explanation;
    json["details"] = textsToJson(text.details);
    json["fixes"] = jsonArray(text.fixes, offeredFixToJson);
    json["wrongAdvice"] = textsToJson(text.wrongAdvice);
    json["sources"] = textsToJson(text.sources);
    if (!text.searchUrl.isEmpty())
        json["searchUrl"] = text.searchUrl.toString(QUrl::FullyEncoded);
    return json;
}

/// Adds how well the log could be read, where there is anything to say.
Json withReadingFields(Json json, const Diagnosis &diagnosis)
{
    if (diagnosis.lostLetters)
        json["lostLetters"] = true;
    if (diagnosis.skimmedFrom > 0)
        json["skimmedFrom"] = diagnosis.skimmedFrom;
    return json;
}

} // namespace

Json offeredFixToJson(const FixInfo &fix)
{
    const char *scope = "manual";
    if (fix.scope != FixInfo::Scope::Manual)
        scope = fix.scope == FixInfo::Scope::Build ? "build" : "disk";
    return {{"id", fix.id},        {"title", fix.title},         {"description", fix.description},
            {"scope", scope},      {"automatic", fix.automatic}, {"steps", textsToJson(fix.steps)},
            {"values", fix.values}};
}

Json diagnosisToJson(const Diagnosis &diagnosis, const Knowledge &knowledge)
{
    const auto described = [&](const Finding &finding) {
        return describedToJson(finding, knowledge.describe(finding, diagnosis.facts));
    };
    const auto past = [&](const Finding &finding) {
        return Json{{"id", finding.id},
                    {"title", knowledge.describe(finding).title},
                    {"subject", subjectToJson(finding)},
                    {"evidence", jsonArray(finding.evidence, evidenceToJson)}};
    };
    Json json{{"causes", jsonArray(diagnosis.causes, described)}, {"facts", diagnosis.facts}};
    if (!diagnosis.past.isEmpty())
        json["past"] = jsonArray(diagnosis.past, past);
    return withReadingFields(json, diagnosis);
}

Json diagnosisToJson(const Diagnosis &diagnosis)
{
    return withReadingFields({{"causes", jsonArray(diagnosis.causes, findingToJson)}, {"facts", diagnosis.facts}},
                             diagnosis);
}

Diagnosis readDiagnosis(const JsonReader &reader)
{
    Diagnosis diagnosis{.facts = reader.stringMap("facts"),
                        .lostLetters = reader.boolean("lostLetters"),
                        .skimmedFrom = reader.integer("skimmedFrom")};
    for (const JsonReader &cause : reader.objects("causes")) {
        Finding finding{.id = cause.requiredString("id"),
                        .confidence = readConfidence(cause),
                        .values = cause.stringMap("values"),
                        .subject = cause.string("subject")};
        for (const JsonReader &line : cause.objects("evidence"))
            finding.evidence.append({.line = line.integer("line"), .text = line.string("text")});
        diagnosis.causes << finding;
    }
    return diagnosis;
}

} // namespace tw
