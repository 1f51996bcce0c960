#include "core/knowledge/fields.h"

#include "core/base/text.h"
#include "core/store/store.h"

#include <algorithm>

namespace tw {

void requireKnownFormat(const JsonReader &reader)
{
    constexpr int knownFormat = 1;
    const qint64 format = reader.integer("format");
    if (format > knownFormat)
        reader.reject("format", Tr::sentence("needs a newer Torchwright"));
    else if (format != knownFormat)
        reader.reject("format", Tr::sentence("must be %1").arg(knownFormat));
}

QString readIdField(const JsonReader &reader)
{
    QString id = reader.requiredString("id");
    if (!isRecordId(id))
        reader.reject("id", Tr::sentence("may hold only letters, digits and hyphens"));
    return id;
}

bool leadsOutOfFolder(const QString &path)
{
    // /etc, C:\Windows, ../x, --option. Windows drops the dots and spaces that end a name, as in ".. /x".
    static const QRegularExpression leadsOut(uR"(^[-/\\]|:|(^|[/\\])\.\.[. ]*($|[/\\]))"_s);
    return path.contains(leadsOut);
}

void requireInnerPaths(const JsonReader &reader, const char *key, const QStringList &paths)
{
    if (std::ranges::any_of(paths, leadsOutOfFolder))
        reader.reject(key, Tr::sentence("must stay inside its folder"));
}

void requireValidPattern(const JsonReader &reader, const char *key, const QRegularExpression &pattern)
{
    if (!pattern.isValid())
        reader.reject(key, Tr::sentence("is not a valid pattern (%1)").arg(pattern.errorString()));
}

Adjustments readCheckedAdjustments(const JsonReader &reader)
{
    reader.allowOnly({"defines", "msvcFlags", "nvccFlags", "setVariables", "unsetVariables", "sourcePatches"});
    return readAdjustments(reader);
}

} // namespace tw
