#include "core/source/patching.h"

#include "core/platform/files.h"
#include "core/source/source_files.h"

#include <QDir>

namespace tw {
namespace {

QString diffLines(QChar mark, const QStringList &lines)
{
    QString text;
    for (const QString &line : lines)
        text += mark + QString::fromUtf8(line.toLatin1()).remove(u'\r') + u'\n';
    return text;
}

/// Both sides have the same number of lines.
QString unifiedHunks(const QStringList &before, const QStringList &after)
{
    constexpr qsizetype context = 3;
    const qsizetype count = before.size() - (before.last().isEmpty() ? 1 : 0);
    QString hunks;
    for (qsizetype first = 0; first < count; ++first) {
        if (before.at(first) == after.at(first))
            continue;
        qsizetype last = first;
        for (qsizetype line = first; line < count && line <= last + 2 * context; ++line)
            last = before.at(line) == after.at(line) ? last : line;
        const qsizetype begin = std::max<qsizetype>(0, first - context);
        const qsizetype end = std::min(count, last + context + 1);
        hunks += u"@@ -%1,%2 +%1,%2 @@\n"_s.arg(begin + 1).arg(end - begin);
        for (qsizetype line = begin; line < end;) {
            qsizetype run = 0;
            while (line + run < end && before.at(line + run) != after.at(line + run))
                ++run;
            hunks += run == 0 ? diffLines(u' ', before.mid(line, 1))
                              : diffLines(u'-', before.mid(line, run)) + diffLines(u'+', after.mid(line, run));
            line += std::max<qsizetype>(run, 1);
        }
        first = last;
    }
    return hunks;
}

/// Libraries that a project carries along are portable already, and a broad edit would break them.
QStringList ownSourceFiles(const QString &folder, const QStringList &wildcards)
{
    static const QRegularExpression foreign(uR"(\A(third[_-]?party|3rdparty|extern(al)?|vendor|cutlass|glm)\z)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList files;
    for (const QFileInfo &entry : plainEntriesIn(folder)) {
        if (entry.isFile() && QDir::match(wildcards, entry.fileName()))
            files << entry.filePath();
        else if (entry.isDir() && !foreign.match(entry.fileName()).hasMatch())
            files << ownSourceFiles(entry.filePath(), wildcards);
    }
    return files;
}

} // namespace

PatchedText applyPatch(const Patch &patch, const QByteArray &bytes)
{
    // Latin-1 maps each byte to one character and back, whatever the file's encoding.
    QString text = QString::fromLatin1(bytes);
    const QStringList before = text.split(u'\n');
    for (const Patch::Edit &edit : patch.edits)
        text.replace(edit.find, edit.replace);
    const QStringList after = text.split(u'\n');
    if (after.size() != before.size())
        return {bytes};
    const bool recognised = std::all_of(patch.done.begin(), patch.done.end(),
                                        [&](const QRegularExpression &done) { return text.contains(done); });
    return {.bytes = text.toLatin1(), .hunks = unifiedHunks(before, after), .recognised = recognised};
}

Status patchSource(const Knowledge &knowledge, const QString &patchId, const QString &sourceFolder)
{
    const Result<Patch> patch = knowledge.patch(patchId);
    if (!patch)
        return patch.error();
    QMap<QString, QByteArray> changed;
    bool recognised = false;
    for (const QString &file : ownSourceFiles(sourceFolder, patch->files)) {
        const Result<QByteArray> bytes = readFile(file);
        if (!bytes)
            return bytes.error();
        const PatchedText patched = applyPatch(*patch, *bytes);
        recognised = recognised || patched.recognised;
        if (!patched.hunks.isEmpty())
            changed.insert(file, patched.bytes);
    }
    if (!recognised) {
        return failure(Tr::sentence("The patch \"%1\" finds nothing that it knows in this source.").arg(patchId),
                       Tr::sentence("Try another fix, or make the change by hand."));
    }
    for (auto file = changed.cbegin(); file != changed.cend(); ++file) {
        if (Status written = writeFileAtomically(file.key(), file.value()); !written)
            return written;
    }
    return Done{};
}

QStringList portsFor(const Knowledge &knowledge, const QString &packageFolder)
{
    QStringList ids;
    const QMap<QString, Patch> patches = knowledge.patches();
    for (const auto &[id, patch] : patches.asKeyValueRange()) {
        for (const QString &file : patch.precaution ? ownSourceFiles(packageFolder, patch.files) : QStringList()) {
            if (!ids.contains(id) && !applyPatch(patch, readFile(file).valueOr({})).hunks.isEmpty())
                ids << id;
        }
    }
    return ids;
}

QStringList portsFor(const Knowledge &knowledge, const QString &packageFolder, const QString & /*sourceFolder*/)
{
    return portsFor(knowledge, packageFolder);
}

} // namespace tw
