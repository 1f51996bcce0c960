#include "core/plan/situation.h"

#include "core/base/package_name.h"
#include "core/base/repository_key.h"
#include "core/base/version.h"
#include "core/plan/requirement.h"

#include <algorithm>

namespace tw {

namespace {

/// The code that a plan is for, as far as a publisher could have it.
struct WantedCode
{
    QString distribution; ///< Empty when only the source could tell.
    Source source;
    QStringList otherRepositories; ///< Where the recipe says that the same package is kept.
    bool hasRecipe = false;
    bool isRecipesSource = false; ///< Not a fork's, and at most of another version.
    QString namedVersion;
    QString namedBounds;
};

/// Empty for what only the user has: a folder, an archive or a ref of their choice.
std::optional<WantedCode> wantedCodeOf(const Situation &situation, const Plan &plan)
{
    const Recipe &recipe = plan.recipe;
    const bool hasRecipe = recipe.id != genericRecipe().id;
    const bool custom = recipe.customSource || !hasRecipe;
    const bool fromPyPi = plan.source.kind == Source::Kind::PyPi;
    WantedCode wanted{.distribution = normalisedPackageName(recipe.distribution),
                      .source = plan.source,
                      .hasRecipe = hasRecipe,
                      .isRecipesSource = !custom || fromPyPi || !recipe.namedVersion.isEmpty(),
                      .namedVersion = recipe.namedVersion,
                      .namedBounds = recipe.namedBounds};
    // Whoever lists publishers in a recipe vouches that their wheels stand for its source.
    const bool vouched = !custom && !recipe.publishers.isEmpty();
    const bool pinned = (custom || recipe.isUsersOwn) && !vouched && !plan.source.ref.isEmpty();
    const bool isRepository = plan.source.kind == Source::Kind::Git && (!pinned || !recipe.namedVersion.isEmpty());
    if (!situation.choices.ref.isEmpty() || !(fromPyPi || isRepository || vouched))
        return std::nullopt;
    if (fromPyPi && pinned && wanted.namedVersion.isEmpty())
        wanted.namedVersion = plan.source.ref;
    if (fromPyPi && wanted.distribution.isEmpty())
        wanted.distribution = normalisedPackageName(plan.source.location);
    // A user's recipe for a fork is often a copy of ours, and still names the original.
    if (wanted.isRecipesSource && !recipe.isUsersOwn)
        wanted.otherRepositories = recipe.repositories;
    return wanted;
}

bool holdsWantedCode(const PublishedPackage &package, const WantedCode &wanted)
{
    if (!wanted.distribution.isEmpty() && wanted.distribution != normalisedPackageName(package.distribution))
        return false;
    const auto isUpstream = [&](const QString &url) {
        return std::ranges::any_of(
            package.upstreams, [&](const QString &upstream) { return repositoryKey(upstream) == repositoryKey(url); });
    };
    if (!package.fork && std::ranges::any_of(wanted.otherRepositories, isUpstream))
        return true;
    if (wanted.source.kind == Source::Kind::PyPi)
        return package.onPyPi;
    return isUpstream(wanted.source.location) && (wanted.hasRecipe || wanted.source.subfolder == package.subfolder);
}

bool holdsForEveryGpu(Conditions when, const Situation &situation, const Facts &facts)
{
    const QString gpus = when.take(u"gpu"_s);
    const auto covered = [&](const QString &gpu) { return gpus.isEmpty() || meetsCondition(gpu, gpus); };
    return meetsConditions(facts, when) == Truth::Yes && std::ranges::all_of(situation.gpus, covered);
}

QList<Publisher> placesOfPackage(const PublishedPackage &package)
{
    QList<Publisher> places = package.places;
    for (Publisher &place : places) {
        // On PyPI the project names its wheels: those of spconv are "spconv-cu126".
        const bool ownProject = place.kind == Publisher::Kind::PyPi && placeholdersOf(place.location).isEmpty();
        place.distribution = normalisedPackageName(ownProject ? place.location : package.distribution);
        place.usualVersions = package.usualVersions;
        if (!package.labelPrefix.isEmpty())
            place.labelPrefix = package.labelPrefix;
    }
    return places;
}

QList<Publisher> placesWithWantedCode(const WantedCode &wanted, const Situation &situation, const Facts &facts)
{
    QList<Publisher> places;
    for (const PublisherFile &file : situation.knowledge.publishers()) {
        QList<PublishedPackage> packages = file.packages;
        packages.removeIf([&](const PublishedPackage &package) { return !holdsWantedCode(package, wanted); });
        if (packages.isEmpty() && wanted.source.kind == Source::Kind::PyPi)
            packages.append({.distribution = wanted.distribution, .places = file.placesForAnyName});
        for (const PublishedPackage &package : std::as_const(packages)) {
            if (holdsForEveryGpu(package.when, situation, facts))
                places += placesOfPackage(package);
        }
    }
    return places;
}

} // namespace

QList<Publisher> planPublishers(const Situation &situation, const Plan &plan)
{
    const std::optional<WantedCode> wanted = wantedCodeOf(situation, plan);
    if (!wanted || std::ranges::any_of(plan.blockers, &Blocker::stopsWheels))
        return {};
    Facts facts = plan.facts;
    if (facts.contains(u"torch"_s))
        facts.insert(u"torchSeries"_s, majorMinor(facts.value(u"torch"_s)));
    // A recipe's own list takes the place of the publishers' files, and is not for a fork.
    QList<Publisher> candidates = plan.recipe.publishers;
    if (candidates.isEmpty())
        candidates = placesWithWantedCode(*wanted, situation, facts);
    else if (!wanted->isRecipesSource)
        return {};
    QList<Publisher> publishers;
    for (Publisher publisher : std::as_const(candidates)) {
        if (publisher.distribution.isEmpty())
            publisher.distribution = wanted->distribution;
        publisher.namedVersion = wanted->namedVersion;
        if (!wanted->namedVersion.isEmpty() || !wanted->namedBounds.isEmpty())
            publisher.usualVersions = wanted->namedBounds;
        facts.insert(u"package"_s, publisher.distribution);
        publisher.location = filled(publisher.location, facts);
        // The recipe's choice of version yields to bounds that leave it out.
        if (publisher.version == u"{refVersion}" && !wanted->namedBounds.isEmpty()
            && meetsBounds(facts.value(u"refVersion"_s), wanted->namedBounds) == Truth::No)
            publisher.version.clear();
        publisher.version = filled(publisher.version, facts);
        if (holdsForEveryGpu(publisher.when, situation, facts)
            && placeholdersOf(publisher.location + publisher.version).isEmpty())
            publishers.append(publisher);
    }
    return publishers;
}

} // namespace tw
