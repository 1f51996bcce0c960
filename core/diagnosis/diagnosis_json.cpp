#include "core/diagnosis/diagnosis_json.h"

#include "core/platform/json.h"

namespace tw {
namespace {

Json findingToJson(const Finding &finding)
{
    const auto evidence = [](const Evidence &line) { return Json{{"line", line.line}, {"text", line.text}}; };
    return {{"id", finding.id},
            {"confidence", confidenceId(finding.confidence)},
            {"evidence", jsonArray(finding.evidence, evidence)},
            {"values", finding.values}};
}

Json textsToJson(const QStringList &texts)
{
    return jsonArray(texts, [](const QString &text) { return Json(text); });
}

Json offeredFixToJson(const FixInfo &fix)
{
    const char *scope = "manual";
    if (fix.scope != FixInfo::Scope::Manual)
        scope = fix.scope == FixInfo::Scope::Build ? "build" : "disk";
    return {{"id", fix.id},        {"title", fix.title},         {"description", fix.description},
            {"scope", scope},      {"automatic", fix.automatic}, {"steps", textsToJson(fix.steps)},
            {"values", fix.values}};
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

} // namespace

QString confidenceId(Confidence confidence)
{
    if (confidence == Confidence::Certain)
        return u"certain"_s;
    return confidence == Confidence::Likely ? u"likely"_s : u"possible"_s;
}

QString confidenceLabel(Confidence confidence)
{
    if (confidence == Confidence::Certain)
        return Tr::tr("certain");
    return confidence == Confidence::Likely ? Tr::tr("likely") : Tr::tr("possible");
}

Confidence readConfidence(const JsonReader &reader)
{
    const QString id = reader.requiredString("confidence");
    for (const Confidence confidence : {Confidence::Certain, Confidence::Likely, Confidence::Possible}) {
        if (id == confidenceId(confidence))
            return confidence;
    }
    reader.reject("confidence", Tr::tr("must be one of: %1").arg(u"certain, likely, possible"_s));
    return Confidence::Possible;
}

Json diagnosisToJson(const Diagnosis &diagnosis, const Catalogue &catalogue)
{
    const auto described = [&](const Finding &finding) {
        return describedToJson(finding, catalogue.describe(finding, diagnosis.facts));
    };
    return {{"causes", jsonArray(diagnosis.causes, described)}, {"facts", diagnosis.facts}};
}

Json diagnosisToJson(const Diagnosis &diagnosis)
{
    return {{"causes", jsonArray(diagnosis.causes, findingToJson)}, {"facts", diagnosis.facts}};
}

Diagnosis readDiagnosis(const JsonReader &reader)
{
    Diagnosis diagnosis{{}, reader.stringMap("facts")};
    for (const JsonReader &cause : reader.objects("causes")) {
        Finding finding{cause.requiredString("id"), readConfidence(cause), {}, cause.stringMap("values")};
        for (const JsonReader &line : cause.objects("evidence"))
            finding.evidence.append({line.integer("line"), line.string("text")});
        diagnosis.causes << finding;
    }
    return diagnosis;
}

} // namespace tw
