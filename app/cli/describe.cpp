#include "app/cli/console.h"

#include "core/base/json.h"
#include "core/diagnosis/diagnosis_json.h"

namespace tw::cli {
namespace {

QStringList indented(QStringList lines, const QString &indent = u"  "_s)
{
    for (QString &line : lines)
        line.prepend(line.isEmpty() ? QString() : indent);
    return lines;
}

QStringList describeOffer(const FixOffer &offer)
{
    QStringList lines{u"%1: %2"_s.arg(offer.fix.id, offer.fix.title)};
    if (offer.tried)
        lines.first() += u" (%1)"_s.arg(Tr::tr("already tried"));
    else if (offer.preview)
        lines << u"    "_s + offer.preview->summary;
    else if (!offer.obstacle.isEmpty())
        lines << u"    "_s + offer.obstacle;
    else
        lines += indented(describeFix(offer.fix).mid(1));
    if (!offer.source.isEmpty() && offer.obstacle.isEmpty() && !offer.tried)
        lines << u"    torchwright-cli build \"%1\" --python EXE --find-wheel --fix %2"_s.arg(offer.source,
                                                                                              offer.fix.id);
    return lines;
}

QStringList describeCause(const Finding &finding, const CauseText &cause, const QList<FixOffer> &offers)
{
    QStringList lines{u"%1 [%2, %3]"_s.arg(cause.title, finding.id, confidenceLabel(finding.confidence))};
    if (!finding.subject.isEmpty())
        lines << u"  "_s + Tr::tr("It is about %1.").arg(subjectLabel(finding));
    lines += indented(QStringList{cause.explanation} + cause.details);
    if (!finding.evidence.isEmpty())
        lines << QString();
    for (const Evidence &evidence : finding.evidence)
        lines << (evidence.line > 0 ? u"  %1 | "_s.arg(evidence.line, 5) : u"  "_s) + evidence.text;
    if (!offers.isEmpty())
        lines << QString() << u"  "_s + Tr::tr("What to do:");
    for (const FixOffer &offer : offers)
        lines += indented(describeOffer(offer), u"    "_s);
    if (!cause.wrongAdvice.isEmpty())
        lines << QString() << u"  "_s + Tr::tr("Advice that does not work:") << indented(cause.wrongAdvice, u"    "_s);
    if (cause.searchUrl.isValid())
        lines << QString() << u"  "_s + QString::fromLatin1(cause.searchUrl.toEncoded());
    return lines;
}

} // namespace

QStringList describeFix(const FixInfo &fix)
{
    QStringList lines{u"%1 [%2]"_s.arg(fix.title, fix.id), u"  "_s + fix.description};
    for (qsizetype i = 0; i < fix.steps.size(); ++i)
        lines << u"  %1. %2"_s.arg(QString::number(i + 1), fix.steps[i]);
    return lines;
}

QStringList describePreview(const FixInfo &fix, const FixPreview &preview)
{
    QStringList details = QStringList{preview.summary} + indented(preview.changes);
    QStringList cost{fix.cost.size, fix.cost.time, fix.cost.admin ? Tr::tr("Needs administrator rights") : QString(),
                     fix.cost.risk};
    cost.removeAll(QString());
    if (!cost.isEmpty())
        details << Tr::tr("Cost: %1").arg(cost.join(u"; "_s));
    for (const Licence &licence : preview.licences())
        details << Tr::tr("By going on you accept %1: %2").arg(licence.name, licence.url);
    return QStringList{u"%1 [%2]"_s.arg(fix.title, fix.id)} + indented(details)
           + preview.diff.split(u'\n', Qt::SkipEmptyParts);
}

QStringList describeDiagnosis(const Diagnosis &diagnosis, const Knowledge &knowledge,
                              const std::optional<FixContext> &context, const QStringList &tried)
{
    QStringList lines;
    for (const Finding &finding : diagnosis.causes) {
        const CauseText cause = knowledge.describe(finding, diagnosis.facts);
        QList<FixOffer> offers;
        if (context) {
            offers = offerFixes(finding, diagnosis.facts, *context, knowledge, tried);
        } else {
            for (const FixInfo &fix : cause.fixes)
                offers << FixOffer{.fix = fix, .source = sourceToBuild(finding, fix)};
        }
        lines << describeCause(finding, cause, offers) << QString();
    }
    if (!diagnosis.past.isEmpty())
        lines << Tr::tr("Errors of earlier attempts (%1)").arg(diagnosis.past.size());
    for (const Finding &finding : diagnosis.past)
        lines << u"  %1 | %2 [%3]"_s.arg(finding.decidingLine, 5).arg(knowledge.describe(finding).title, finding.id);
    return lines;
}

QStringList describeCheckup(const Checkup &checkup, const Knowledge &knowledge)
{
    QStringList lines;
    for (const CheckLine &line : checkup.lines) {
        lines << u"[%1] %2: %3"_s.arg(healthId(line.health).leftJustified(7), line.label, line.text);
        QStringList details = line.reason.split(u'\n', Qt::SkipEmptyParts) + line.changed;
        for (const Finding &finding : line.diagnosis.causes) {
            details << u"%1 [%2]"_s.arg(knowledge.describe(finding, line.diagnosis.facts).title, finding.id);
            if (line.reason.isEmpty() && !finding.evidence.isEmpty() && finding.evidence.last().text != line.text)
                details << finding.evidence.last().text;
        }
        lines += indented(details, QString(10, u' '));
    }
    return lines;
}

Json checkupToJson(const Checkup &checkup, const Knowledge &knowledge)
{
    const auto lineToJson = [&](const CheckLine &line) {
        return Json{{"part", line.part},
                    {"label", line.label},
                    {"health", healthId(line.health)},
                    {"text", line.text},
                    {"reason", line.reason},
                    {"source", line.source},
                    {"build", line.build},
                    {"changed", line.changed},
                    {"causes", diagnosisToJson(line.diagnosis, knowledge)["causes"]}};
    };
    return {{"health", healthId(checkup.health())}, {"lines", jsonArray(checkup.lines, lineToJson)}};
}

} // namespace tw::cli
