#include "app/gui/wizard/package_step.h"

#include "app/gui/kit/dialog.h"
#include "app/gui/kit/tile.h"
#include "core/platform/files.h"

#include <QLineEdit>
#include <QScrollArea>

namespace tw::gui {
namespace {

QWidget *projectCard(const IndexProject &project)
{
    return named(card(column({label(Tr::tr("Is this the project that you mean?"), Look::Heading),
                              factTable(project.facts()), label(project.caution(), Look::Muted)},
                             10),
                      18),
                 "indexProject");
}

} // namespace

PackageStep::PackageStep(Draft &draft)
    : m_draft(draft),
      m_field(lineEdit("source", Tr::tr("Package"), Tr::tr("Search, or paste a name, a pip command or an address"))),
      m_results(new Group)
{
    m_field->addAction(glyphIcon(Glyph::Search), QLineEdit::LeadingPosition);
    const auto take = [this](const QString &path) { enter(nativePath(path)); };
    const QString title = Tr::tr("What do you want to build?");
    QLayout *field =
        row({grow(m_field),
             button(
                 "sourceFolder", Tr::tr("Choose a folder…"), [=, this] { askForFolder(this, title, take); },
                 ButtonLook::Normal, Glyph::Folder),
             button("sourceFile", Tr::tr("Choose a file…"), [=, this] { askForFile(this, title, take); })});
    setLayout(column({scrolled(column({pageHeading(title), m_hint, field, m_results}, 16))}));
    setFocusProxy(m_field);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(300);
    connect(&m_typingPause, &QTimer::timeout, this, &PackageStep::resolve);
    connect(m_field, &QLineEdit::textChanged, this, &PackageStep::filter);
    connect(m_field, &QLineEdit::returnPressed, this, &PackageStep::lookUp);
    m_bookJob.start([knowledge = draft.session().knowledge()](const Worker &) { return knowledge.get().recipeBook(); },
                    [this](const RecipeBook &book) {
                        m_book = book;
                        filter();
                    });
    filter();
}

void PackageStep::enter(const QString &text)
{
    const QSignalBlocker onlyOnce(m_field);
    m_field->setText(text);
    filter();
}

void PackageStep::setHasFix(bool on)
{
    m_hint->set({on ? notice(Tone::Good, Tr::tr("The fix is set for this build. Now choose the package.")) : nullptr});
}

void PackageStep::filter()
{
    m_resolveJob.drop();
    m_typingPause.stop();
    m_offersLookUp = false;
    const QString wanted = m_field->text().trimmed();
    QList<Recipe> matches = m_book ? m_book->recipes : QList<Recipe>();
    matches.removeIf([&wanted](const Recipe &recipe) {
        return !joinedFacts({recipe.id, recipe.name, translated(recipe.description)})
                    .contains(wanted, Qt::CaseInsensitive);
    });
    // What is built must be what is seen to be chosen.
    const auto isChosen = [this](const Recipe &recipe) { return recipe.id == m_draft.source(); };
    const auto meant = matches.size() == 1 ? matches.begin() : std::ranges::find(matches, wanted, &Recipe::id);
    if (meant != matches.end())
        m_draft.setPackage(meant->id, *meant);
    else if (std::none_of(matches.cbegin(), matches.cend(), isChosen))
        m_draft.setPackage({}, {});

    if (!m_book || (matches.isEmpty() && !wanted.isEmpty())) {
        m_results->set({new Waiting(Tr::tr("Working…"))});
        m_typingPause.start();
        return;
    }
    QWidgetList tiles;
    for (const Recipe &recipe : std::as_const(matches))
        tiles << recipeTile(recipe, recipe.id, translated(recipe.description));
    m_results->set({tileGrid(tiles, 2, 10), notice(Tone::Warning, m_book->problems.join(u'\n'))});
}

void PackageStep::resolve()
{
    if (!m_book)
        return;
    const QString typed = m_field->text().trimmed();
    // Nothing goes online while the user types: half a name is somebody else's project.
    const auto resolveOffline = [knowledge = m_draft.session().knowledge(), typed](const Worker &worker) {
        const Result<Recipe> recipe = resolveSource(knowledge.get(), typed);
        if (!recipe)
            return Result<IdentifiedSource>(recipe.error());
        if (!namesPackage(typed) || needsLookUp(*recipe, typed))
            return Result<IdentifiedSource>({.recipe = *recipe});
        return identifySource(knowledge.get(), typed, worker);
    };
    m_resolveJob.start(resolveOffline, [this, typed](const Result<IdentifiedSource> &source) {
        m_offersLookUp = source && needsLookUp(source->recipe, typed);
        if (m_offersLookUp)
            m_results->set({lookUpOffer(source->recipe.name)});
        else
            showSource(typed, source);
    });
}

QWidget *PackageStep::lookUpOffer(const QString &name)
{
    return notice(Tone::Accent, Tr::tr("\"%1\" has to be looked up on the package index.").arg(name),
                  Tr::tr("This goes online. You see what was found before anything is installed."),
                  button(
                      "lookUp", Tr::tr("Look it up"), [this] { lookUp(); }, ButtonLook::Primary, Glyph::Search));
}

void PackageStep::lookUp()
{
    if (!m_offersLookUp)
        return;
    const QString typed = m_field->text().trimmed();
    m_field->setFocus();
    m_results->set({new Waiting(Tr::tr("Working…"))});
    m_resolveJob.start([knowledge = m_draft.session().knowledge(),
                        typed](const Worker &worker) { return identifySource(knowledge.get(), typed, worker); },
                       [this, typed](const Result<IdentifiedSource> &source) { showSource(typed, source); });
}

void PackageStep::showSource(const QString &typed, const Result<IdentifiedSource> &source)
{
    if (!source) {
        QPushButton *again = m_offersLookUp ? button("lookUp", Tr::tr("Try again"), [this] { lookUp(); }) : nullptr;
        m_results->set({notice(Tone::Warning, source.error().message, source.error().nextStep, again)});
        return;
    }
    m_offersLookUp = false;
    m_draft.setPackage(typed, source->recipe);
    m_results->set({recipeTile(source->recipe, typed, typed), source->project ? projectCard(*source->project) : nullptr,
                    bulletList(textsOf(source->recipe.notes), Glyph::Info, Tone::Accent)});
}

QWidget *PackageStep::recipeTile(const Recipe &recipe, const QString &source, const QString &description)
{
    Label *time = recipe.minutes > 0
                      ? singleLine(Tr::tr("about %1").arg(formatDuration(recipe.minutes * 60)), Look::Small)
                      : nullptr;
    QLayout *words = column(
        {grow(), row({grow(new Label(recipe.name, Look::Strong)), time}), label(description, Look::Small), grow()}, 2);
    auto *tile = named(new Tile(Tile::Kind::Option, recipe.name, words), u"recipe:"_s + recipe.id);
    tile->setAccessibleDescription(description);
    return tile->onChoice(source == m_draft.source(), [this, source, recipe] { m_draft.setPackage(source, recipe); });
}

} // namespace tw::gui
