#include "app/gui/setup/setup_lists.h"

#include "app/gui/advice/diagnosis_card.h"
#include "app/gui/advice/fix_review.h"
#include "app/gui/kit/dialog.h"
#include "app/gui/log/log_panel.h"
#include "core/platform/files.h"
#include "core/project/reason.h"

namespace tw::gui {
namespace {

class LogDialog : public Dialog
{
public:
    LogDialog(QWidget *window, const QString &log) : Dialog(window, "logDialog", Tr::tr("Log"))
    {
        auto *panel = new LogPanel;
        panel->open(log);
        present(panel, {grow(), button("closeLog", Tr::tr("Close"), [this] { accept(); })}, {1000, 640});
    }
};

QPushButton *logButton(const QString &log)
{
    QPushButton *control = button("showLog", Tr::tr("Log"), {}, ButtonLook::Quiet, Glyph::Document);
    QObject::connect(control, &QPushButton::clicked, control,
                     [control, log] { new LogDialog(control->window(), log); });
    return control;
}

QWidget *ruledCard(const QList<Item> &lines)
{
    QList<Item> ruled;
    for (const Item &line : lines)
        ruled << (ruled.isEmpty() ? nullptr : rule()) << line;
    return lines.isEmpty() ? nullptr : frame(column(ruled, 0), "card", {16, 2, 16, 2});
}

QWidget *nameLabel(const QString &name)
{
    auto *text = new Label(name, Look::Strong);
    text->setFixedWidth(210);
    return text;
}

QWidget *stateBadge(const SetupItem &item)
{
    if (item.outcome == SetupItem::Outcome::Succeeded)
        return badge(Tr::tr("Done"), Tone::Good);
    if (item.outcome == SetupItem::Outcome::Failed)
        return badge(outcomeLabel(BuildRecord::Outcome::Failed), Tone::Bad);
    if (item.outcome == SetupItem::Outcome::Waiting)
        return badge(Tr::tr("Waits"), Tone::Warning);
    if (item.work == SetupAction::Manual || (item.deservesALook && item.work == SetupAction::Keep))
        return badge(actionLabel(item.work), Tone::Warning);
    return badge(actionLabel(item.work), item.isToDo() && !item.isOptional ? Tone::Accent : Tone::Muted);
}

/// The cause of its failed build, with Fix and retry.
QWidget *failureCard(Session &session, const BuildRecord &record,
                     const std::function<void(const QList<AgreedFix> &)> &retry)
{
    auto *card = new DiagnosisCard(session.knowledge(), FixUse::Retry);
    card->present(record.diagnosis(), std::nullopt);
    const auto weigh = [record, knowledge = session.knowledge()](const Task &task) {
        return detectFixContext(knowledge.get(), record, task).valueOr(fixContextOf(knowledge.get(), record));
    };
    auto *job = new Job(card);
    job->start(weigh, [card, record](const FixContext &context) {
        card->present(record.diagnosis(), context, record.fixesTried());
    });
    QObject::connect(card, &DiagnosisCard::fixChosen, card, [=](const FixOffer &offer, const FixContext &context) {
        reviewFix(card->window(), offer, context, Tr::tr("Fix and retry"),
                  [retry, fixes = retryWithOffer(record, offer).agreedFixes] { retry(fixes); });
    });
    return card;
}

QWidget *itemLine(Session &session, const Setup &setup, qsizetype index, const ItemActions &actions)
{
    const SetupItem &item = setup.items.at(index);
    const bool wasRun = item.outcome != SetupItem::Outcome::NotRun;
    QCheckBox *tick = nullptr;
    if (item.isOptional && !wasRun) {
        tick = checkBox("tick", {}, item.isTicked, [index, tick = actions.tick](bool on) { tick(index, on); });
        tick->setAccessibleName(item.name);
    }
    QStringList facts{nativePath(item.path)};
    if (setup.target.isWholeApplication)
        facts << item.whoNeedsIt();
    if (!wasRun)
        facts << item.costs();
    QLayout *words =
        column({label((wasRun ? item.result : item.reason).text()), label(joinedFacts(facts), Look::Small)}, 2);
    QLayout *line = row({tick, nameLabel(item.name), grow(words),
                         item.build ? logButton(item.build->lastAttempt().log) : nullptr, stateBadge(item)},
                        12);
    QWidget *failure = nullptr;
    if (item.build && !item.build->diagnosis().causes.isEmpty() && item.outcome != SetupItem::Outcome::Waiting)
        failure = failureCard(session, *item.build,
                              [index, retry = actions.retry](const QList<AgreedFix> &fixes) { retry(index, fixes); });
    return named(frame(column({line, failure}, 8), "", {0, 9, 0, 9}), u"item:"_s + item.name);
}

QWidget *loadLine(Session &session, const LoadResult &load, bool offersFixes)
{
    static const QMap<LoadResult::State, Tone> tones{{LoadResult::State::Loads, Tone::Good},
                                                     {LoadResult::State::Fails, Tone::Bad}};
    const Tone tone = tones.value(load.state, Tone::Muted);
    const QStringList reason = reasonOf(load.diagnosis, session.knowledge().get()).split(u'\n');
    QLayout *words = column({label(load.remark.text()), label(reason.first()), label(reason.value(1), Look::Small)}, 2);
    QLayout *line = row({nameLabel(load.name), grow(words), badge(load.label(), tone)}, 12);
    const auto cards = [&session, diagnosis = load.diagnosis] {
        DiagnosisCard *card = repairCard(session);
        card->present(diagnosis, repairContext(session));
        return column({card});
    };
    // While there is work in the list, that is the way to fix it.
    QWidget *fixes =
        offersFixes && !load.diagnosis.causes.isEmpty() ? fold("showFix", Tr::tr("How to fix it"), cards) : nullptr;
    return named(frame(column({line, fixes}, 2), "", {0, 9, 0, 9}), u"load:"_s + load.name);
}

} // namespace

QLayout *itemLists(Session &session, const Setup &setup, const ItemActions &actions)
{
    QList<qsizetype> failed;
    QList<qsizetype> work;
    QList<qsizetype> optional;
    QList<qsizetype> idle;
    for (qsizetype index = 0; index < setup.items.size(); ++index) {
        const SetupItem &item = setup.items.at(index);
        if (item.outcome == SetupItem::Outcome::Failed)
            failed << index;
        else if (item.isOptional && item.outcome == SetupItem::Outcome::NotRun)
            optional << index;
        else
            (item.isPlainlyKept() || item.work == SetupAction::Skip ? idle : work) << index;
    }
    const auto cardOf = [&session, setup, actions](const QList<qsizetype> &indexes) {
        QList<Item> lines;
        for (const qsizetype index : indexes)
            lines << itemLine(session, setup, index, actions);
        return ruledCard(lines);
    };
    QList<Item> sections;
    if (!(failed + work).isEmpty())
        sections << label(Tr::tr("What it needs"), Look::Strong) << cardOf(failed + work) << gap(4);
    if (!optional.isEmpty())
        sections << label(Tr::tr("Optional: tick what you want"), Look::Strong) << cardOf(optional) << gap(4);
    if (!idle.isEmpty())
        sections << fold("unchanged", Tr::tr("There already, or not needed (%1)").arg(idle.size()),
                         [cardOf, idle] { return column({cardOf(idle)}); });
    return column(sections, 8);
}

QLayout *loadList(Session &session, const Setup &setup)
{
    if (setup.loads.isEmpty() || (setup.log.isEmpty() && !setup.target.isWholeApplication))
        return nullptr;
    QList<LoadResult> failing;
    QList<LoadResult> others;
    for (const LoadResult &load : setup.loads)
        (load.state == LoadResult::State::Fails ? failing : others) << load;
    const auto cardOf = [&session, offersFixes = !setup.hasWork()](const QList<LoadResult> &loads) {
        QList<Item> lines;
        for (const LoadResult &load : loads)
            lines << loadLine(session, load, offersFixes);
        return ruledCard(lines);
    };
    constexpr qsizetype shownAtOnce = 6;
    const bool showsAll = setup.loads.size() <= shownAtOnce;
    const QString title = setup.target.packs().isEmpty() ? Tr::tr("Its scripts") : Tr::tr("Node packs");
    QLayout *heading = row({grow(label(title, Look::Strong)), setup.log.isEmpty() ? nullptr : logButton(setup.log)});
    QWidget *rest = showsAll || others.isEmpty()
                        ? nullptr
                        : fold("otherPacks", Tr::tr("Not known to fail (%1)").arg(others.size()),
                               [cardOf, others] { return column({cardOf(others)}); });
    return column({heading, cardOf(showsAll ? failing + others : failing), rest}, 8);
}

} // namespace tw::gui
