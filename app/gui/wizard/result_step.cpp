#include "app/gui/wizard/result_step.h"

#include "app/gui/advice/fix_review.h"
#include "app/gui/advice/python_picker.h"
#include "core/platform/files.h"

#include <QDesktopServices>
#include <QFileInfo>

namespace tw::gui {
namespace {

QString resultTitle(const BuildRecord &record)
{
    if (record.succeeded())
        return Tr::tr("%1 is ready").arg(record.name);
    if (record.outcome == BuildRecord::Outcome::Failed || record.outcome == BuildRecord::Outcome::Blocked)
        return Tr::tr("%1 needs a fix").arg(record.name);
    return joinedFacts({record.name, outcomeLabel(record.outcome)});
}

QWidget *successCard(const BuildRecord &record)
{
    const QString next = record.installChange.isEmpty()
                             ? QString()
                             : Tr::tr("Start your application again to use it. To take it back, open Changes.");
    QLayout *words = column({grow(), label(buildSummary(record), Look::Heading), label(next, Look::Muted), grow()}, 4);
    return named(card(row({glyphTile(Glyph::Good, Tone::Good, 60), grow(words)}, 18), 24), "success");
}

QLayout *buildFacts(const BuildRecord &record)
{
    const QFileInfo wheel(record.wheel);
    const bool published =
        !record.wheel.isEmpty() && record.wheelOrigin != u"built" && record.wheelOrigin != u"earlier-build";
    // This PC's tools had no part in a publisher's wheel.
    const Attempt attempt = published ? Attempt() : record.lastAttempt();
    QLayout *table = factTable(
        {{u"Python"_s, record.machine.pythons.isEmpty() ? QString() : describePython(record.machine.pythons.first())},
         {Tr::tr("Compiler"), attempt.compiler},
         {Tr::tr("CUDA toolkit"), attempt.cuda},
         {Tr::tr("GPU architectures"), attempt.architectures.join(u", "_s)},
         {Tr::tr("Time"), joinedFacts({formatTime(record.started), formatDuration(record.seconds)})},
         {Tr::tr("Wheel"), wheel.fileName()},
         {Tr::tr("Published by"), published ? record.wheelOrigin : QString()}});
    if (record.wheel.isEmpty())
        return table;
    const auto reveal = [wheel] { QDesktopServices::openUrl(QUrl::fromLocalFile(wheel.absolutePath())); };
    return column(
        {table, row({button("showWheel", Tr::tr("Open the wheel's folder"), reveal, ButtonLook::Normal, Glyph::Folder),
                     grow()})},
        14);
}

} // namespace

Tone toneOf(BuildRecord::Outcome outcome)
{
    using Outcome = BuildRecord::Outcome;
    static const QMap<Outcome, Tone> tones{
        {Outcome::Succeeded, Tone::Good}, {Outcome::Failed, Tone::Bad}, {Outcome::Blocked, Tone::Warning}};
    return tones.value(outcome, Tone::Muted);
}

ResultStep::ResultStep(Session &session)
    : m_nextSteps(named(repairCard(session, FixUse::Suggest), "nextSteps")),
      m_view(new CaseView(column({m_summary, m_card, m_nextSteps, m_details}), m_card))
{
    setLayout(column({m_view}));
    connect(&session, &Session::machineChanged, this, &ResultStep::offerNextSteps);
    connect(m_card, &DiagnosisCard::fixChosen, this, [this](const FixOffer &offer, const FixContext &context) {
        const BuildRequest request = retryRequest(m_record.value_or(BuildRecord()), offer.fix.id);
        reviewFix(window(), offer, context, Tr::tr("Fix and retry"), [this, request] { emit retryRequested(request); });
    });
}

void ResultStep::offerNextSteps()
{
    if (!m_record || !m_record->succeeded())
        return;
    const auto weigh = [record = *m_record](const Worker &) {
        return std::pair(tw::offerNextSteps(record, sharedKnowledge()), fixContextOf(record));
    };
    m_job.start(weigh, [this](const auto &weighed) { m_nextSteps->presentOffers(weighed.first, weighed.second); });
}

void ResultStep::present(const Result<BuildRecord> &result)
{
    m_job.drop();
    m_card->present({}, {});
    m_nextSteps->set({});
    if (!result) {
        m_record.reset();
        m_view->open(Tr::tr("The build could not start"), {});
        m_summary->set({errorNotice(result.error())});
        m_details->set({});
        return;
    }
    const BuildRecord &record = m_record.emplace(*result);
    const Attempt attempt = record.lastAttempt();
    m_view->open(resultTitle(record), attempt.log);
    const auto details = [record] {
        return column({bulletList(record.notes, Glyph::Info, Tone::Accent), card(buildFacts(record))});
    };
    if (record.succeeded()) {
        m_summary->set({successCard(record)});
        m_details->set({details()});
        offerNextSteps();
        return;
    }
    if (attempt.error)
        m_summary->set({errorNotice(*attempt.error)});
    else
        m_summary->set({attempt.diagnosis.causes.isEmpty() ? notice(Tone::Accent, buildSummary(record)) : nullptr});
    const auto weigh = [record](const Worker &) {
        const FixContext context = fixContextOf(record);
        const bool blocked = record.outcome == BuildRecord::Outcome::Blocked;
        return std::pair(context, blocked ? notesBeyondThePlan(record, context) : QStringList());
    };
    m_job.start(weigh, [this, record](const auto &weighed) {
        m_card->present(record.diagnosis(), weighed.first, record.fixesTried());
        if (!weighed.second.isEmpty())
            m_summary->set(
                {named(notice(Tone::Accent, buildSummary(record), weighed.second.join(u'\n')), "wheelNotes")});
    });
    m_details->set({fold("buildFacts", Tr::tr("About this build"), details)});
}

} // namespace tw::gui
