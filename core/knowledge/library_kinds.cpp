#include "core/knowledge/library_kinds.h"

#include "core/base/json.h"
#include "core/base/version.h"
#include "core/knowledge/ids.h"

#include <QRegularExpression>

namespace tw {

LibraryKind kindOfLibrary(const Knowledge &knowledge, const QString &library, const QString &symbol, const Facts &facts)
{
    const QList<JsonReader> kinds = knowledge.lists(u"library-kinds"_s).objects("kinds");
    for (const auto &[key, name] : {std::pair("library", library), std::pair("symbol", symbol)}) {
        for (qsizetype rank = 0; rank < kinds.size(); ++rank) {
            const JsonReader &kind = kinds.at(rank);
            if (name.isEmpty() || !kind.has(key) || meetsConditions(facts, kind.stringMap("requires")) != Truth::Yes)
                continue;
            const QRegularExpression pattern(kind.string(key), QRegularExpression::CaseInsensitiveOption);
            if (const QRegularExpressionMatch match = pattern.match(name); match.hasMatch()) {
                return {.id = kind.string("id"),
                        .builtFor = filled(kind.string("builtFor"), {{u"number"_s, match.captured(1)}}),
                        .whenAbsent = kind.string("absent", cause_id::dllLoadFailed),
                        .whenLacking = kind.string("lacking", cause_id::dllVersionConflict),
                        .rank = rank};
            }
        }
    }
    return {.whenAbsent = cause_id::dllLoadFailed,
            .whenLacking = library.isEmpty() ? cause_id::undefinedSymbol : cause_id::dllVersionConflict,
            .rank = kinds.size()};
}

} // namespace tw
