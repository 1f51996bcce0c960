#include "core/knowledge/publisher.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/knowledge/fields.h"

namespace tw {

namespace {

/// `owner` is the name for a place that gives none.
Publisher readPublisherPlace(const JsonReader &reader, const QString &owner)
{
    reader.allowOnly({"name", "github", "index", "pypi", "huggingFace", "when", "version", "labelPrefix", "states",
                      "anyCudaMinor", "anyTorchPatch", "unmarkedNightlies", "preReleases", "purePython"});
    Publisher publisher;
    publisher.name = owner.isEmpty() ? reader.requiredString("name") : reader.string("name", owner);
    if (reader.has("github")) {
        publisher.kind = Publisher::Kind::GitHub;
        publisher.location = reader.requiredString("github");
    } else if (reader.has("pypi")) {
        publisher.kind = Publisher::Kind::PyPi;
        publisher.location = reader.requiredString("pypi");
    } else if (reader.has("huggingFace")) {
        publisher.kind = Publisher::Kind::HuggingFace;
        publisher.location = reader.requiredString("huggingFace");
    } else {
        publisher.location = reader.requiredString("index");
    }
    publisher.when = reader.stringMap("when");
    publisher.version = reader.string("version");
    publisher.labelPrefix = reader.string("labelPrefix");
    publisher.states = reader.has("states") ? reader.strings("states") : QStringList{u"torch"_s, u"cuda"_s};
    publisher.anyCudaMinor = reader.boolean("anyCudaMinor");
    publisher.anyTorchPatch = reader.string("anyTorchPatch");
    publisher.unmarkedNightlies = reader.boolean("unmarkedNightlies");
    publisher.preReleases = reader.boolean("preReleases");
    publisher.purePython = reader.boolean("purePython");
    return publisher;
}

QList<Publisher> readPublisherPlaces(const JsonReader &reader, const QString &owner)
{
    QList<Publisher> places;
    for (const JsonReader &place : reader.objects("places")) {
        places << readPublisherPlace(place, owner);
        // A misspelt word would let through wheels that do not state it.
        for (const QString &stated : std::as_const(places.last().states)) {
            if (stated != u"torch" && stated != u"cuda")
                place.reject("states", Tr::sentence("is not known"));
        }
        if (places.last().kind == Publisher::Kind::Index && !places.last().location.startsWith(u"http"))
            place.reject("index", Tr::sentence("must be a URL"));
    }
    return places;
}

PublishedPackage readPublishedPackage(const JsonReader &reader, const QString &owner, const QList<Publisher> &places)
{
    reader.allowOnly(
        {"distribution", "upstreams", "subfolder", "onPyPi", "fork", "when", "usualVersions", "labelPrefix", "places"});
    PublishedPackage package{.distribution = reader.requiredString("distribution"),
                             .upstreams = reader.strings("upstreams"),
                             .subfolder = reader.string("subfolder"),
                             .onPyPi = reader.boolean("onPyPi"),
                             .fork = reader.boolean("fork"),
                             .when = reader.stringMap("when"),
                             .usualVersions = reader.string("usualVersions"),
                             .labelPrefix = reader.string("labelPrefix"),
                             .places = reader.has("places") ? readPublisherPlaces(reader, owner) : places};
    if (package.upstreams.isEmpty() && !package.onPyPi)
        reader.reject("upstreams", Tr::sentence("is missing"));
    if (package.places.isEmpty())
        reader.reject("places", Tr::sentence("is missing"));
    return package;
}

} // namespace

Publisher readPublisher(const JsonReader &reader)
{
    return readPublisherPlace(reader, {});
}

PublisherFile readPublisherFile(const JsonReader &reader)
{
    reader.allowOnly({"format", "id", "name", "rank", "places", "packages", "anyName"});
    PublisherFile file{.id = readIdField(reader)};
    file.rank = int(reader.integer("rank", file.rank));
    const QString owner = reader.requiredString("name");
    const QList<Publisher> places = readPublisherPlaces(reader, owner);
    for (const JsonReader &package : reader.objects("packages"))
        file.packages << readPublishedPackage(package, owner, places);
    if (reader.boolean("anyName"))
        file.placesForAnyName = places;
    return file;
}

QStringList publisherPlaceholders()
{
    return {u"package"_s, u"torchSeries"_s};
}

} // namespace tw
