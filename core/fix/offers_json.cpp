#include "core/fix/offers_json.h"

#include "core/base/json.h"
#include "core/diagnosis/diagnosis_json.h"

namespace tw {

Json weighedDiagnosisToJson(const Diagnosis &diagnosis, const FixContext &context, const QStringList &tried)
{
    const auto offerToJson = [](const FixOffer &offer) {
        Json fix = offeredFixToJson(offer.fix);
        if (!offer.obstacle.isEmpty())
            fix["obstacle"] = offer.obstacle;
        return fix;
    };
    Json json = diagnosisToJson(diagnosis, context.knowledge);
    for (qsizetype index = 0; index < diagnosis.causes.size(); ++index) {
        const QList<FixOffer> offers =
            offerFixes(diagnosis.causes.at(index), diagnosis.facts, context, context.knowledge, tried);
        json["causes"][size_t(index)]["fixes"] = jsonArray(offers, offerToJson);
    }
    return json;
}

} // namespace tw
