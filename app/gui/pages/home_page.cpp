#include "app/gui/pages/home_page.h"

#include "app/gui/kit/tile.h"
#include "app/gui/wizard/result_step.h"
#include "core/project/guide.h"

#include <QScrollArea>
#include <QShowEvent>

namespace tw::gui {
namespace {

QWidget *guideList(Session &session, const QList<Symptom> &symptoms)
{
    QList<Item> lines;
    for (const Symptom &symptom : symptoms) {
        QLayout *content = row({glyphView(Glyph::Question, Tone::Accent), grow(new Label(symptom.title)),
                                glyphView(Glyph::Right, Tone::Muted, 16)});
        auto *tile =
            named(new Tile(Tile::Kind::Flat, symptom.title, content, {12, 9, 10, 9}), u"guide:"_s + symptom.id);
        tile->setAccessibleDescription(symptom.description);
        lines << tile->onClick([&session, id = symptom.id] { emit session.guideRequested(id); });
    }
    return card(column(lines, 0), 6);
}

QWidget *buildList(Session &session, const QList<BuildRecord> &builds)
{
    QList<Item> lines;
    for (const BuildRecord &record : builds) {
        const Tone tone = toneOf(record.outcome);
        const QString outcome = outcomeLabel(record.outcome);
        QLayout *words = column({label(record.name), label(formatTime(record.started), Look::Small)}, 0);
        QLayout *content = row({glyphView(glyphOf(tone), tone), grow(words), badge(outcome, tone)});
        auto *tile = new Tile(Tile::Kind::Flat, joinedFacts({record.name, outcome}), content, {12, 6, 10, 6});
        lines << named(tile, "recentBuild")->onClick([&session, record] { emit session.recordRequested(record); });
    }
    return card(column(lines, 0), 6);
}

} // namespace

HomePage::HomePage(Session &session) : m_session(session)
{
    setObjectName("home");
    const auto section = [](const QString &title, QWidget *content) {
        return frame(column({label(title, Look::Strong), content, grow()}, 8));
    };
    QLayout *lower = tileGrid(
        {section(Tr::tr("No log? Start from what you see"), m_guides), section(Tr::tr("Recent builds"), m_builds)}, 2,
        16);
    QLayout *heading = pageHeading(
        Tr::tr("What would you like to do?"),
        Tr::tr("Torchwright gets PyTorch extensions built and working. It asks before it changes anything."));
    setLayout(column(
        {scrolled(column({heading, m_notices, m_unfinished, makeChoices(), gap(2), lower}, 20), {32, 28, 32, 24})}));

    connect(&session, &Session::noticesChanged, this, &HomePage::refresh);
    m_guidesJob.start([knowledge = session.knowledge()](const Worker &) { return listSymptoms(knowledge.get()); },
                      [this](const QList<Symptom> &symptoms) { m_guides->set({guideList(m_session, symptoms)}); });
}

QLayout *HomePage::makeChoices()
{
    const auto choice = [](const char *name, Glyph glyph, Tone tone, const QString &title, const QString &text) {
        QLayout *heading = row({glyphTile(glyph, tone, 36), grow(label(title, Look::Heading))}, 12);
        auto *tile = named(
            new Tile(Tile::Kind::Card, title, column({heading, label(text, Look::Muted), grow()}, 8), {18, 16, 18, 16}),
            name);
        tile->setAccessibleDescription(text);
        return tile;
    };
    const QString title = Tr::tr("Make my app work");
    const QString text =
        Tr::tr("Drop ComfyUI's folder, a node pack or a paper's repository here. Torchwright finds all "
               "that it lacks, and gets it running.");
    QLayout *content = row({glyphTile(Glyph::Wrench, Tone::Accent, 60),
                            grow(column({grow(), label(title, Look::Heading), label(text, Look::Muted), grow()}, 5)),
                            glyphView(Glyph::Right, Tone::Muted)},
                           18);
    auto *setUp = named(new Tile(Tile::Kind::Card, title, content, {22, 20, 22, 20}), "setup");
    setUp->setAccessibleDescription(text);
    setUp->onClick([this] { emit m_session.setupRequested({}); });
    QLayout *others =
        tileGrid({choice("build", Glyph::Package, Tone::Accent, Tr::tr("Build a package"),
                         Tr::tr("SageAttention, torchvision or any other. The right tools are chosen for you."))
                      ->onClick([this] { emit m_session.wizardRequested({}); }),
                  choice("explain", Glyph::Message, Tone::Warning, Tr::tr("Explain an error"),
                         Tr::tr("Paste or drop a log, and see what went wrong and how to fix it."))
                      ->onClick([this] { emit m_session.explainRequested(); }),
                  choice("check", Glyph::Shield, Tone::Good, Tr::tr("Check my setup"),
                         Tr::tr("See whether Python, torch, CUDA and your compiler fit together."))
                      ->onClick([this] { emit m_session.checkRequested(); })},
                 3, 16);
    return column({setUp, others}, 16);
}

void HomePage::refresh()
{
    m_notices->set({notice(Tone::Warning, m_session.notices().join(u'\n'))});
    m_buildsJob.start([](const Worker &) { return listBuilds(); },
                      [this](const BuildHistory &history) { showBuilds(history); });
    m_setupsJob.start([](const Worker &) { return unfinishedSetups(); },
                      [this](const QList<SetupRecord> &records) { showUnfinished(records); });
}

void HomePage::showUnfinished(const QList<SetupRecord> &records)
{
    QList<Item> notices;
    for (const SetupRecord &record : records.mid(0, 1)) {
        const auto goOn = [this, request = record.request] { emit m_session.setupRequested(request); };
        notices << notice(Tone::Accent, Tr::tr("Setting up %1 is not finished.").arg(record.name),
                          formatTime(record.time), button("goOn", Tr::tr("Go on"), goOn));
    }
    m_unfinished->set(notices);
}

void HomePage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        refresh();
}

void HomePage::showBuilds(const BuildHistory &history)
{
    constexpr int shownAtOnce = 4;
    QList<Item> items{history.builds.isEmpty() ? emptyState(Glyph::Package, Tr::tr("No builds yet"),
                                                            Tr::tr("Each build is kept here, with its log."))
                                               : buildList(m_session, history.builds.mid(0, shownAtOnce))};
    if (const QList<BuildRecord> older = history.builds.mid(shownAtOnce, 100); !older.isEmpty())
        items << fold("olderBuilds", Tr::tr("Older builds"),
                      [this, older] { return column({buildList(m_session, older)}); });
    m_builds->set(items << notice(Tone::Warning, history.problems.join(u'\n')));
}

} // namespace tw::gui
