#include "core/knowledge/header_trap.h"

#include "core/knowledge/fields.h"

namespace tw {

bool HeaderTrap::isIn(const QString &header) const
{
    // A mended header may still mention the trap: `// was: bool small`
    static const QRegularExpression comment(uR"(//[^\n]*|/\*[\s\S]*?\*/)"_s);
    return QString(header).remove(comment).contains(pattern);
}

HeaderTrap readHeaderTrap(const JsonReader &reader)
{
    reader.allowOnly(
        {"format", "id", "in", "file", "pattern", "expected", "rank", "precaution", "samples", "nearMisses"});
    HeaderTrap trap;
    trap.id = readIdField(reader);
    const QString owner = reader.requiredString("in");
    if (owner != u"torch" && owner != u"toolkit")
        reader.reject("in", Tr::sentence("must be one of: %1").arg(u"torch, toolkit"_s));
    trap.owner = owner == u"toolkit" ? HeaderTrap::Owner::Toolkit : HeaderTrap::Owner::Torch;
    trap.file = reader.requiredString("file");
    requireInnerPaths(reader, "file", {trap.file});
    trap.pattern = QRegularExpression(reader.requiredString("pattern"), QRegularExpression::MultilineOption);
    trap.expected = reader.stringMap("expected");
    trap.rank = int(reader.integer("rank", trap.rank));

    const JsonReader precaution = reader.object("precaution");
    precaution.allowOnly({"when", "avoids", "note", "adjustments"});
    trap.precaution = {.when = precaution.stringMap("when"),
                       .adjustments = readCheckedAdjustments(precaution.object("adjustments")),
                       .precaution = precaution.string("avoids", trap.id),
                       .note = precaution.requiredString("note")};
    trap.precaution.when.insert(trap.id, u"yes"_s);
    return trap;
}

} // namespace tw
