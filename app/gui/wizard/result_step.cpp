#include "app/gui/wizard/result_step.h"

#include "app/gui/advice/fix_review.h"
#include "app/gui/advice/python_picker.h"
#include "app/gui/kit/progress_dialog.h"
#include "app/gui/kit/tile.h"
#include "core/build/source_changes.h"
#include "core/platform/files.h"

#include <QDesktopServices>
#include <QFileInfo>

#include <algorithm>

namespace tw::gui {
namespace {

QString resultTitle(const BuildRecord &record)
{
    if (record.ready())
        return Tr::tr("%1 is ready").arg(record.name);
    if (record.succeeded())
        return Tr::tr("%1 needs one more step").arg(record.name);
    if (record.outcome == BuildRecord::Outcome::Failed || record.outcome == BuildRecord::Outcome::Blocked)
        return Tr::tr("%1 needs a fix").arg(record.name);
    return joinedFacts({record.name, outcomeLabel(record.outcome)});
}

QString adviceAfterSuccess(const BuildRecord &record)
{
    if (record.installChange.isEmpty())
        return {};
    return record.ready() ? Tr::tr("Start your application again to use it. To take it back, open Changes.")
                          : Tr::tr("It may not work until that is put right. To take it back, open Changes.");
}

QWidget *successCard(const BuildRecord &record)
{
    const Tone tone = record.ready() ? Tone::Good : Tone::Warning;
    QLayout *words = column(
        {grow(), label(buildSummary(record), Look::Heading), label(adviceAfterSuccess(record), Look::Muted), grow()},
        4);
    return named(card(row({glyphTile(glyphOf(tone), tone, 60), grow(words)}, 18), 24), "success");
}

QWidget *showWheelButton(const BuildRecord &record)
{
    if (record.wheel.isEmpty())
        return nullptr;
    const QUrl folder = QUrl::fromLocalFile(QFileInfo(record.wheel).absolutePath());
    const auto reveal = [folder] { QDesktopServices::openUrl(folder); };
    return button("showWheel", Tr::tr("Open the wheel's folder"), reveal, ButtonLook::Normal, Glyph::Folder);
}

/// It appears once the build is known to have changed its source.
QWidget *savePatchButton(const QString &id, QWidget *step)
{
    auto *place = new Group;
    const auto save = [step, id] {
        saveAs(step, u"torchwright.patch"_s,
               [id](const QString &target, const Task &) { return saveSourceChanges(id, target); });
    };
    const auto show = [place, save](bool hasChanges) {
        const QString text = Tr::tr("Save the source's changes as a patch");
        place->set({hasChanges ? button("savePatch", text, save, ButtonLook::Normal, Glyph::Save) : nullptr});
    };
    auto *check = new Job(place);
    check->start([id](const Worker &) { return hasSourceChanges(id); }, show);
    return place;
}

QLayout *buildFacts(const BuildRecord &record, QWidget *step)
{
    const QFileInfo wheel(record.wheel);
    // This PC's tools had no part in a publisher's wheel.
    const Attempt attempt = record.hasPublishedWheel() ? Attempt() : record.lastAttempt();
    QLayout *table = factTable(
        {{u"Python"_s, record.machine.pythons.isEmpty() ? QString() : describePython(record.machine.pythons.first())},
         {Tr::tr("Compiler"), attempt.compiler},
         {Tr::tr("CUDA toolkit"), attempt.cuda},
         {Tr::tr("GPU architectures"), attempt.architectures.join(u", "_s)},
         {Tr::tr("Time"), joinedFacts({formatTime(record.started), formatDuration(record.seconds)})},
         {Tr::tr("Wheel"), wheel.fileName()},
         {Tr::tr("Published by"), record.publisher()}});
    return column({table, row({showWheelButton(record), savePatchButton(record.id, step), grow()})}, 14);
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
    : m_knowledge(session.knowledge()), m_card(new DiagnosisCard(m_knowledge, FixUse::Retry)),
      m_nextSteps(named(repairCard(session, FixUse::Suggest), "nextSteps")),
      m_view(new CaseView(column({m_list, m_summary, m_card, m_nextSteps, m_details}), m_card))
{
    setLayout(column({m_view}));
    connect(&session, &Session::machineChanged, this, &ResultStep::offerNextSteps);
    connect(m_card, &DiagnosisCard::fixChosen, this, [this](const FixOffer &offer, const FixContext &context) {
        const BuildRequest request = retryWithOffer(m_record.value_or(BuildRecord()), offer);
        reviewFix(window(), offer, context, Tr::tr("Fix and retry"), [this, request] { emit retryRequested(request); });
    });
}

void ResultStep::offerNextSteps()
{
    if (!m_record || !m_record->succeeded())
        return;
    const auto weigh = [record = *m_record, knowledge = m_knowledge](const Worker &) {
        return weighInstalledBuild(record, knowledge.get());
    };
    m_job.start(weigh, [this](const InstalledBuild &build) {
        m_view->setTitle(resultTitle(build.record));
        m_summary->set({successCard(build.record)});
        m_nextSteps->presentOffers(build.nextSteps, build.context);
    });
}

void ResultStep::offerFixes(const BuildRecord &record, Age age)
{
    if (record.diagnosis().causes.isEmpty())
        return;
    if (age == Age::Earlier)
        m_card->present(record.diagnosis(), std::nullopt);
    const auto weigh = [record, age, knowledge = m_knowledge](const Worker &task) {
        const FixContext then = fixContextOf(knowledge.get(), record);
        const bool blocked = record.outcome == BuildRecord::Outcome::Blocked;
        // If the build's Python has gone, a retry says so.
        return std::pair(age == Age::Earlier ? detectFixContext(knowledge.get(), record, task).valueOr(then) : then,
                         blocked ? notesBeyondThePlan(record, then) : QStringList());
    };
    m_job.start(weigh, [this, record](const auto &weighed) {
        m_card->present(record.diagnosis(), weighed.first, record.fixesTried());
        if (!weighed.second.isEmpty())
            m_summary->set(
                {named(notice(Tone::Accent, buildSummary(record), weighed.second.join(u'\n')), "wheelNotes")});
    });
}

void ResultStep::present(const QList<QueueResult> &results)
{
    m_results = results;
    const auto failed = std::ranges::find_if_not(results, &QueueResult::succeeded);
    const qsizetype last = results.size() - 1;
    const qsizetype index = failed == results.end() ? last : failed - results.begin();
    open(index, index == last ? Age::JustEnded : Age::Earlier);
}

void ResultStep::presentEarlier(const BuildRecord &record)
{
    m_results = {{.name = record.name, .record = record}};
    open(0, Age::Earlier);
}

void ResultStep::presentRetry(const Result<BuildRecord> &retry)
{
    if (retry)
        m_results[m_open].record = retry;
    open(m_open, retry ? Age::JustEnded : Age::Earlier);
}

QWidget *ResultStep::resultList()
{
    if (m_results.size() < 2)
        return nullptr;
    QList<Item> lines;
    for (qsizetype index = 0; index < m_results.size(); ++index) {
        const QueueResult &result = m_results.at(index);
        const Tone tone = toneOf(result.outcome());
        const QString outcome = outcomeLabel(result.outcome());
        auto *name = new Label(result.name, index == m_open ? Look::Strong : Look::Body);
        QLayout *content = row({glyphView(glyphOf(tone), tone), grow(name), badge(outcome, tone)});
        auto *tile = new Tile(Tile::Kind::Flat, joinedFacts({result.name, outcome}), content, {12, 6, 10, 6});
        lines << named(tile, u"result:"_s + result.name)->onClick([this, index] { open(index, Age::Earlier); });
    }
    return card(column(lines, 0), 6);
}

void ResultStep::open(qsizetype index, Age age)
{
    m_open = index;
    const Result<BuildRecord> &result = m_results.at(index).record;
    m_record = result ? std::optional(*result) : std::nullopt;
    emit opened();
    m_list->set({resultList()});
    m_job.drop();
    m_card->present({}, {});
    m_nextSteps->set({});
    if (!result) {
        m_view->open(Tr::tr("The build could not start"), {});
        m_summary->set({errorNotice(result.error())});
        m_details->set({});
        return;
    }
    const BuildRecord &record = *result;
    const Attempt attempt = record.lastAttempt();
    m_view->open(resultTitle(record), attempt.log);
    const auto details = [this, record] {
        return column({bulletList(record.notes, Glyph::Info, Tone::Accent), card(buildFacts(record, this))});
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
    offerFixes(record, age);
    m_details->set({fold("buildFacts", Tr::tr("About this build"), details)});
}

} // namespace tw::gui
