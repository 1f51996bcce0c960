#include "core/knowledge/patch.h"

#include "core/base/text.h"
#include "core/knowledge/fields.h"
#include "core/platform/files.h"

namespace tw {

Patch readPatch(const JsonReader &reader)
{
    reader.allowOnly({"format", "files", "edits", "done"});
    const auto pattern = [](const QString &text) {
        return QRegularExpression(text, QRegularExpression::MultilineOption);
    };
    Patch patch{.files = reader.strings("files"), .sha256 = sha256(jsonBytes(reader.json()))};
    if (patch.files.isEmpty())
        reader.reject("files", Tr::sentence("is missing"));
    requireInnerPaths(reader, "files", patch.files);
    for (const JsonReader &edit : reader.objects("edits")) {
        edit.allowOnly({"find", "replace"});
        patch.edits << Patch::Edit{.find = pattern(edit.requiredString("find")), .replace = edit.string("replace")};
    }
    for (const QString &done : reader.strings("done"))
        patch.done << pattern(done);
    return patch;
}

} // namespace tw
