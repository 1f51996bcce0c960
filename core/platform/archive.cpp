#include "core/platform/archive.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/platform/file_entry.h"
#include "core/platform/files.h"
#include "core/platform/python_script.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {
namespace {

Error archiveError(const JsonReader &answer, const QString &archive, const QString &folder)
{
    const QString problem = answer.string("problem");
    const QString detail = answer.string("detail");
    if (problem == u"outside"_s) {
        return badInput(Tr::sentence("%1 is refused: its entry \"%2\" leads outside its folder.").arg(archive, detail),
                        Tr::sentence("Get the archive from the project's own page."));
    }
    if (problem == u"disk-full"_s)
        return diskFullError(folder);
    if (problem == u"write"_s)
        return writeError(folder, detail);
    return badInput(Tr::sentence("%1 is damaged, or is not a zip or tar archive.").arg(archive),
                    Tr::sentence("Get the archive from the project's own page."));
}

Status unpackInto(const QString &python, const QString &archive, const QString &folder, Json request, const Task &task)
{
    static const QRegularExpression progressLine(uR"((\d+) (\d+)\s*\z)"_s);
    const QString activity = Tr::tr("Unpacking %1").arg(QFileInfo(archive).fileName());
    task.report(activity);
    RunOptions options;
    options.cancellation = task.cancellation;
    options.onOutput = [&](const QByteArray &bytes) {
        if (const QRegularExpressionMatch line = progressLine.match(QString::fromLatin1(bytes)); line.hasMatch())
            task.report(activity, line.captured(1).toLongLong(), line.captured(2).toLongLong());
    };
    request.update({{"archive", QFileInfo(archive).absoluteFilePath()}, {"folder", folder}});
    const Result<Json> answer = runPythonScript(python, u"archive"_s, request, options);
    if (!answer)
        return answer.error();
    const JsonReader reader(*answer, {});
    return reader.has("problem") ? Status(archiveError(reader, nativePath(archive), folder)) : Done{};
}

ExactPath withoutTopFolder(const QString &folder)
{
    QList<FileEntry> entries = listEntries(exactPath(folder)).valueOr({});
    entries.removeIf([](const FileEntry &entry) { return entry.isFolder() && entry.name == u"__MACOSX"; });
    const bool single = entries.size() == 1 && entries.first().isFolder();
    return single ? entries.first().path : exactPath(folder);
}

} // namespace

bool isArchiveName(const QString &name)
{
    static const QRegularExpression ending(uR"(\.(zip|tar|tgz|tbz2|txz|tar\.(gz|bz2|xz))\z)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return name.contains(ending);
}

Status extractArchive(const QString &python, const QString &archive, const QString &folder, bool stripTopFolder,
                      const Task &task)
{
    if (!QFileInfo(archive).isFile())
        return badInput(Tr::sentence("%1 does not exist.").arg(nativePath(archive)),
                        Tr::sentence("Check the path and try again."));
    if (QFileInfo::exists(folder))
        return failure(Tr::sentence("%1 is in the way.").arg(nativePath(folder)),
                       Tr::sentence("Move it elsewhere and try again."));
    // The folder gets its name only when it is whole. A kill leaves this one, which the next try replaces.
    const QString part = QFileInfo(folder).absoluteFilePath() + u".part"_s;
    Status state = removePath(part);
    if (state)
        state = makeFolder(part);
    if (state)
        state = unpackInto(python, archive, part, Json::object(), task);
    if (state)
        state = moveEntry(stripTopFolder ? withoutTopFolder(part) : exactPath(part), folder);
    removePath(part).logIfFailed();
    return state;
}

Status extractParts(const QString &python, const QString &archive, const ArchiveParts &parts, const QString &folder,
                    const Task &task)
{
    if (Status made = makeFolder(folder); !made)
        return made;
    return unpackInto(python, archive, folder, {{"places", parts.places}, {"without", parts.without}}, task);
}

} // namespace tw
