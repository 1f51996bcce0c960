#include "core/knowledge/patch.h"

#include "core/base/text.h"
#include "core/knowledge/fields.h"
#include "core/platform/files.h"

namespace tw {
namespace {

QRegularExpression patchPattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::MultilineOption);
}

Patch::Scope readPatchScope(const JsonReader &edit)
{
    static const QMap<QString, Patch::Scope> scopes{{u"text"_s, Patch::Scope::Text},
                                                    {u"code-and-strings"_s, Patch::Scope::CodeAndStrings},
                                                    {u"code"_s, Patch::Scope::Code}};
    const QString name = edit.string("in", u"text"_s);
    if (!scopes.contains(name))
        edit.reject("in", Tr::sentence("must be one of: %1").arg(scopes.keys().join(u", "_s)));
    return scopes.value(name, Patch::Scope::Text);
}

Patch::Edit readPatchEdit(const JsonReader &edit, const QString &ifInProject)
{
    edit.allowOnly({"about", "find", "replace", "in", "files", "if", "unless", "ifInProject", "unlessInProject",
                    "needs", "samples", "nearMisses"});
    const QStringList needs = edit.strings("needs");
    return {.find = patchPattern(edit.requiredString("find")),
            .replace = edit.string("replace", needs.isEmpty() ? QString() : u"\\0"_s),
            .scope = readPatchScope(edit),
            .files = edit.strings("files"),
            .inFile = {.required = patchPattern(edit.string("if")), .forbidden = patchPattern(edit.string("unless"))},
            .inProject = {.required = patchPattern(edit.string("ifInProject", ifInProject)),
                          .forbidden = patchPattern(edit.string("unlessInProject"))},
            .needs = needs};
}

BuildRule readPatchPrecaution(const JsonReader &precaution, const QString &id)
{
    precaution.allowOnly({"when", "avoids", "note"});
    return {.when = precaution.stringMap("when"),
            .adjustments = {.sourcePatches = {id}},
            .precaution = precaution.requiredString("avoids"),
            .note = precaution.requiredString("note")};
}

} // namespace

Patch readPatch(const JsonReader &reader)
{
    return readPatch(reader, {});
}

Patch readPatch(const JsonReader &reader, const QString &id)
{
    reader.allowOnly({"format", "files", "edits", "done", "precaution", "rank", "ifInProject"});
    Patch patch{.files = reader.strings("files"), .sha256 = sha256(jsonBytes(reader.json()))};
    if (patch.files.isEmpty())
        reader.reject("files", Tr::sentence("is missing"));
    requireInnerPaths(reader, "files", patch.files);
    for (const JsonReader &edit : reader.objects("edits"))
        patch.edits << readPatchEdit(edit, reader.string("ifInProject"));
    for (const QString &done : reader.strings("done"))
        patch.done << patchPattern(done);
    if (!id.isEmpty() && reader.json().contains("precaution"))
        patch.precaution = readPatchPrecaution(reader.object("precaution"), id);
    patch.rank = int(reader.integer("rank", patch.rank));
    return patch;
}

QList<QRegularExpression> patternsOf(const Patch::Edit &edit)
{
    return {edit.find, edit.inFile.required, edit.inFile.forbidden, edit.inProject.required, edit.inProject.forbidden};
}

} // namespace tw
