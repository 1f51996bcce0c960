#include "app/gui/advice/diagnosis_card.h"

#include "app/gui/advice/fix_review.h"
#include "app/gui/kit/dialog.h"
#include "app/gui/kit/tile.h"
#include "core/diagnosis/diagnosis_json.h"

namespace tw::gui {
namespace {

QString shortenedEvidence(const QString &line)
{
    constexpr int half = 110;
    const QString text = line.simplified();
    return text.size() <= 2 * half ? text : text.left(half) + u" … "_s + text.right(half);
}

QLayout *causeHeading(const QString &title, const Finding &finding)
{
    const Confidence confidence = finding.confidence;
    Label *subject =
        finding.subject.isEmpty() ? nullptr : named(new Label(subjectLabel(finding), Look::Strong), "subject");
    QWidget *sureness =
        badge(confidenceLabel(confidence), confidence == Confidence::Possible ? Tone::Warning : Tone::Good);
    return row({glyphTile(Glyph::Message, Tone::Warning, 40),
                grow(column({subject, named(new Label(title, Look::Heading), "causeTitle")}, 2)),
                singleLine(Tr::tr("How sure:"), Look::Small), sureness});
}

QLayout *sourceList(const QStringList &sources)
{
    QList<Item> links;
    for (const QString &source : sources) {
        auto *link = new Tile(Tile::Kind::Flat, source, row({new Label(source, Look::Small)}), {8, 4, 8, 4});
        links << link->onClick([source] { openWebPage(QUrl(source)); });
    }
    return column(links, 0);
}

} // namespace

DiagnosisCard::DiagnosisCard(LazyKnowledge knowledge, FixUse use) : m_knowledge(std::move(knowledge)), m_use(use)
{
    setObjectName("diagnosis");
}

void DiagnosisCard::present(const Diagnosis &diagnosis, const std::optional<FixContext> &context,
                            const QStringList &tried)
{
    // Until the new buttons are there, the old ones must not act.
    setEnabled(false);
    if (diagnosis.causes.isEmpty())
        set({});
    const auto weigh = [knowledge = m_knowledge, diagnosis, context, tried](const Worker &) {
        QList<Advice> advice;
        for (const Finding &finding : diagnosis.causes) {
            advice.append({.finding = finding, .text = knowledge.get().describe(finding, diagnosis.facts)});
            if (context)
                advice.last().offers = offerFixes(finding, diagnosis.facts, *context, knowledge.get(), tried);
        }
        return advice;
    };
    m_job.start(weigh, [this, context](const QList<Advice> &advice) {
        m_context = context;
        setEnabled(true);
        display(advice);
    });
}

void DiagnosisCard::presentOffers(const QList<FixOffer> &offers, const FixContext &context)
{
    m_context = context;
    QList<Item> boxes;
    for (const FixOffer &offer : offers)
        boxes << offerBox(offer, true);
    set(boxes);
}

void DiagnosisCard::display(const QList<Advice> &advice)
{
    const auto cards = [this](const QList<Advice> &list) {
        QList<Item> items;
        for (const Advice &one : list)
            items << causeCard(one);
        return items;
    };
    QList<Advice> shown;
    QList<Advice> folded;
    QStringList subjects;
    // Each pack or package that failed gets a card.
    for (const Advice &one : advice) {
        const QString &subject = one.finding.subject;
        const bool isNew = shown.isEmpty() || (!subject.isEmpty() && !subjects.contains(subject));
        (isNew || m_use == FixUse::Plan ? shown : folded) << one;
        subjects << subject;
    }
    QList<Item> items = cards(shown);
    if (!folded.isEmpty())
        items << fold("otherCauses", Tr::tr("Also found (%1)").arg(folded.size()),
                      [=] { return column(cards(folded)); });
    set(items);
}

QWidget *DiagnosisCard::causeCard(const Advice &advice)
{
    QList<Item> items{causeHeading(advice.text.title, advice.finding),
                      label((QStringList{advice.text.explanation} + advice.text.details).join(u' ').trimmed()),
                      evidence(advice.finding)};
    if (!m_context)
        items << new Waiting(Tr::tr("Checking what can be done on this PC…"));
    else if (!advice.offers.isEmpty())
        items << offerBox(advice.offers.first(), true);
    if (const QUrl url = advice.text.searchUrl; url.isValid()) {
        items << row({button(
                          "searchWeb", Tr::tr("Search the web for this error"), [url] { openWebPage(url); },
                          ButtonLook::Normal, Glyph::Search),
                      grow()});
    }
    items << folds(advice);
    return named(frame(column(items), "card", {22, 18, 22, 14}), u"cause:"_s + advice.finding.id);
}

QLayout *DiagnosisCard::evidence(const Finding &finding)
{
    constexpr int mostLines = 4;
    QStringList observations;
    QList<Item> lines;
    for (const Evidence &one : finding.evidence) {
        if (one.line == 0) {
            observations << one.text;
        } else if (lines.size() < mostLines) {
            const QString place = Tr::tr("Line %1").arg(one.line);
            const QString text = shortenedEvidence(one.text);
            Label *number = singleLine(place, Look::Small);
            number->setMinimumWidth(62);
            QLayout *content =
                row({number, grow(new Label(text, Look::Code)), glyphView(Glyph::Right, Tone::Muted, 16)});
            auto *tile = new Tile(Tile::Kind::Flat, joinedFacts({place, text}), content, {10, 5, 8, 5});
            lines << named(tile, "evidence")->onClick([this, line = one.line] { emit evidenceChosen(line); });
        }
    }
    QList<Item> items;
    if (!observations.isEmpty())
        items << frame(bulletList(observations, Glyph::Info, Tone::Muted), "sunken", {12, 10, 12, 10});
    if (!lines.isEmpty())
        items << label(Tr::tr("The lines that show it"), Look::Caption)
              << frame(column(lines, 0), "sunken", {3, 3, 3, 3});
    return items.isEmpty() ? nullptr : column(items, 6);
}

QWidget *DiagnosisCard::offerBox(const FixOffer &offer, bool first)
{
    const FixInfo &fix = offer.fix;
    QList<Item> words{label(fix.title, Look::Strong), label(fix.description)};
    // A change on disk has a dialog for its preview.
    if (offer.preview && fix.scope == FixInfo::Scope::Build && offer.preview->summary != fix.description)
        words << label(offer.preview->summary, Look::Muted);
    words << fixCosts(fix);
    if (!offer.obstacle.isEmpty())
        words << bulletList({offer.obstacle}, Glyph::Info, Tone::Muted);
    // Steps are folded away where Torchwright can take them itself, unless the user builds elsewhere.
    const bool hasSteps = !fix.steps.isEmpty();
    if (hasSteps && !offer.preview)
        words << gap(4) << numberedList(fix.steps);
    else if (hasSteps && m_use == FixUse::Repair)
        words << fold("byHand", Tr::tr("Do it by hand"), [steps = fix.steps] { return numberedList(steps); });
    QLayout *line = row({aligned(glyphView(Glyph::Wrench, first ? Tone::Accent : Tone::Muted), Qt::AlignTop),
                         grow(column(words, 4)), offer.tried ? badge(Tr::tr("Already tried"), Tone::Muted) : nullptr,
                         fixButton(offer, first)},
                        12);
    return named(frame(line, first ? "accent" : "sunken", {14, 14, 16, 14}), u"offer:"_s + fix.id);
}

QWidget *DiagnosisCard::fixButton(const FixOffer &offer, bool first)
{
    if (!offer.preview || !m_context)
        return nullptr;
    const bool onDisk = offer.fix.scope == FixInfo::Scope::Disk;
    QString text = Tr::tr("Fix and retry");
    if (m_use == FixUse::Suggest)
        text = Tr::tr("Do this");
    else if (m_use != FixUse::Retry)
        text = onDisk || m_use == FixUse::Plan ? Tr::tr("Apply the fix") : Tr::tr("Build with this fix");
    const auto choose = [this, offer, context = *m_context] { emit fixChosen(offer, context); };
    QPushButton *control =
        button("fix", onDisk ? text + u'…' : text, choose, first ? ButtonLook::Primary : ButtonLook::Normal);
    control->setAccessibleDescription(offer.fix.title);
    return control;
}

QLayout *DiagnosisCard::folds(const Advice &advice)
{
    QList<Item> items;
    if (const QList<FixOffer> others = advice.offers.mid(1); !others.isEmpty()) {
        items << fold("otherFixes", Tr::tr("Other fixes (%1)").arg(others.size()), [this, others] {
            QList<Item> boxes;
            for (const FixOffer &offer : others)
                boxes << offerBox(offer, false);
            return column(boxes, 8);
        });
    }
    if (const QStringList wrong = advice.text.wrongAdvice; !wrong.isEmpty()) {
        items << fold("wrongAdvice", Tr::tr("Advice that does not work"),
                      [wrong] { return bulletList(wrong, Glyph::Bad, Tone::Bad); });
    }
    if (const QStringList sources = advice.text.sources; !sources.isEmpty())
        items << fold("sources", Tr::tr("Read more on the web"), [sources] { return sourceList(sources); });
    return column(items, 2);
}

DiagnosisCard *repairCard(Session &session, FixUse use)
{
    auto *card = new DiagnosisCard(session.knowledge(), use);
    QObject::connect(
        card, &DiagnosisCard::fixChosen, card, [card, &session](const FixOffer &offer, const FixContext &context) {
            carryOutFix(card->window(), session, offer, context,
                        [&session, scope = offer.fix.scope, source = offer.source](const Choices &choices) {
                            if (scope == FixInfo::Scope::Build)
                                emit session.wizardRequested(choices, source);
                        });
        });
    return card;
}

std::optional<FixContext> repairContext(const Session &session)
{
    const std::optional<Machine> machine = session.machine();
    if (!machine)
        return std::nullopt;
    return FixContext{.machine = *machine, .knowledge = session.knowledge().get()};
}

} // namespace tw::gui
