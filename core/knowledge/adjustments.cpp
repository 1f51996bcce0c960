#include "core/knowledge/adjustments.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace tw {

namespace {

void appendNew(QStringList &list, const QStringList &more)
{
    for (const QString &item : more) {
        if (!list.contains(item))
            list.append(item);
    }
}

} // namespace

void Adjustments::merge(const Adjustments &other)
{
    appendNew(defines, other.defines);
    appendNew(msvcFlags, other.msvcFlags);
    appendNew(nvccFlags, other.nvccFlags);
    appendNew(sourcePatches, other.sourcePatches);
    // The later word on a variable holds.
    for (const QString &name : other.unsetVariables)
        setVariables.remove(name);
    appendNew(unsetVariables, other.unsetVariables);
    for (const QString &name : other.setVariables.keys())
        unsetVariables.removeAll(name);
    setVariables.insert(other.setVariables);
}

Json adjustmentsToJson(const Adjustments &adjustments)
{
    return {{"defines", adjustments.defines},
            {"msvcFlags", adjustments.msvcFlags},
            {"nvccFlags", adjustments.nvccFlags},
            {"setVariables", adjustments.setVariables},
            {"unsetVariables", adjustments.unsetVariables},
            {"sourcePatches", adjustments.sourcePatches}};
}

Adjustments readAdjustments(const JsonReader &reader)
{
    Adjustments adjustments{.defines = reader.strings("defines"),
                            .msvcFlags = reader.strings("msvcFlags"),
                            .nvccFlags = reader.strings("nvccFlags"),
                            .setVariables = reader.stringMap("setVariables"),
                            .unsetVariables = reader.strings("unsetVariables"),
                            .sourcePatches = reader.strings("sourcePatches")};
    static const QRegularExpression variableName(uR"(\A[A-Za-z_][A-Za-z0-9_]*\z)"_s);
    for (const QString &name : adjustments.setVariables.keys()) {
        if (!name.contains(variableName))
            reader.reject("setVariables", Tr::sentence("must hold only variables' names"));
    }
    for (const QString &name : adjustments.unsetVariables) {
        if (!name.contains(variableName))
            reader.reject("unsetVariables", Tr::sentence("must hold only variables' names"));
    }
    return adjustments;
}

} // namespace tw
