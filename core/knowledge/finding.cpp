#include "core/knowledge/finding.h"

#include "core/base/json.h"
#include "core/knowledge/cause.h"

namespace tw {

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

bool namesACause(const Finding &finding)
{
    return !finding.id.isEmpty() && finding.id != unknownCauseId && finding.id != incompleteCauseId;
}

QString subjectLabel(const Finding &finding)
{
    const QString package = finding.values.value(u"about"_s);
    return package.isEmpty() || package == finding.subject || finding.subject.isEmpty()
               ? finding.subject
               : finding.subject + u": "_s + package;
}

Confidence readConfidence(const JsonReader &reader)
{
    const QString id = reader.requiredString("confidence");
    for (const Confidence confidence : {Confidence::Certain, Confidence::Likely, Confidence::Possible}) {
        if (id == confidenceId(confidence))
            return confidence;
    }
    reader.reject("confidence", Tr::sentence("must be one of: %1").arg(u"certain, likely, possible"_s));
    return Confidence::Possible;
}

} // namespace tw
