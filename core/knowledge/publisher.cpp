#include "core/knowledge/publisher.h"

#include "core/base/json.h"
#include "core/base/text.h"

namespace tw {

Publisher readPublisher(const JsonReader &reader)
{
    reader.allowOnly({"name", "github", "index", "pypi", "when", "version", "labelPrefix", "states", "anyCudaMinor"});
    Publisher publisher;
    publisher.name = reader.requiredString("name");
    if (reader.has("github")) {
        publisher.kind = Publisher::Kind::GitHub;
        publisher.location = reader.requiredString("github");
    } else if (reader.has("pypi")) {
        publisher.kind = Publisher::Kind::PyPi;
        publisher.location = reader.requiredString("pypi");
    } else {
        publisher.location = reader.requiredString("index");
    }
    publisher.when = reader.stringMap("when");
    publisher.version = reader.string("version");
    publisher.labelPrefix = reader.string("labelPrefix");
    publisher.states = reader.has("states") ? reader.strings("states") : QStringList{u"torch"_s, u"cuda"_s};
    publisher.anyCudaMinor = reader.boolean("anyCudaMinor");
    return publisher;
}

} // namespace tw
