#include "core/base/json.h"
#include "core/fix/action.h"
#include "core/journal/transaction.h"
#include "core/platform/files.h"
#include "core/source/patching.h"

#include <QFileInfo>

namespace tw {
namespace {

Result<PatchedText> patchedFile(const Patch &patch, const QString &file)
{
    const Result<QByteArray> bytes = readFile(file);
    if (!bytes)
        return bytes.error();
    PatchedText patched = applyPatch(patch, *bytes);
    if (!patched.recognised) {
        return failure(Tr::sentence("%1 does not hold the text that this patch mends.").arg(nativePath(file)),
                       Tr::sentence("Try another fix."));
    }
    return patched;
}

/// Reads the file anew, since another copy of the program may have changed it after the preview.
Result<QList<Replacement>> stagePatchedFile(const Patch &patch, const QString &file, const QString &target,
                                            const QString &folder)
{
    const Result<PatchedText> patched = patchedFile(patch, file);
    if (!patched)
        return patched.error();
    const QString staged = folder + u"/patched"_s;
    if (const Status written = writeFileAtomically(staged, patched->bytes); !written)
        return written.error();
    QFile::setPermissions(staged, QFile::permissions(file));
    return QList<Replacement>{{.target = target, .staged = staged}};
}

} // namespace

Status patchSource(const QString &patchId, const QString &sourceFolder)
{
    return patchSource(Knowledge::builtIn(), patchId, sourceFolder);
}

Result<PreparedFix> preparePatchTorch(const FixRequest &request)
{
    const Result<Patch> patch = request.knowledge().patch(request.action.requiredString("patch"));
    if (!patch)
        return patch.error();
    const Torch torch = request.python().torch;
    const QString root = request.action.string("in") == u"include"_s ? torch.includeFolder : torch.folder;
    if (root.isEmpty())
        return failure(Tr::sentence("This Python has no torch."),
                       Tr::sentence("Choose the python.exe that runs your application."));
    const QString name = patch->files.value(0);
    const QString file = root + u'/' + name;
    const Result<PatchedText> patched = patchedFile(*patch, file);
    if (!patched)
        return patched.error();
    if (patched->hunks.isEmpty())
        return alreadyApplied(Tr::tr("%1 needs no patch.").arg(nativePath(file)));

    const FixPreview preview{.summary = Tr::tr("One file of torch is patched; the old one is kept for undo."),
                             .changes = {nativePath(file)},
                             .diff = u"--- a/%1\n+++ b/%1\n"_s.arg(name) + patched->hunks};
    // Not inside torch's folder: what pip leaves there at an update would be imported as a package.
    const QString beside = QFileInfo(torch.folder.isEmpty() ? root : torch.folder).absolutePath();
    const auto run = [=](const Task &task) {
        const auto stage = [&](const QString &folder, Change &) {
            return stagePatchedFile(*patch, file, file, folder);
        };
        return request.outcome(makeChange(request.change(), beside, stage, task),
                               Tr::sentence("%1 is patched.").arg(nativePath(file)));
    };
    return PreparedFix{.preview = preview, .run = run};
}

Result<PreparedFix> prepareCopyLauncher(const FixRequest &request)
{
    const Result<Patch> patch = request.knowledge().patch(request.action.requiredString("patch"));
    if (!patch)
        return patch.error();
    // A portable application keeps its launchers beside the folder of its Python.
    const QString folder = QFileInfo(request.python().prefix).absolutePath();
    const QString name = patch->files.value(0);
    const QString copyName = request.action.requiredString("copy");
    const QString launcher = folder + u'/' + name;
    const QString copy = folder + u'/' + copyName;
    if (!QFileInfo::exists(launcher))
        return failure(Tr::sentence("%1 does not exist.").arg(nativePath(launcher)),
                       Tr::sentence("Follow its steps by hand."));
    const Result<PatchedText> patched = patchedFile(*patch, launcher);
    if (!patched)
        return patched.error();
    const Sentence advice = Tr::sentence("From now on, start your application with %1.");
    if (patched->hunks.isEmpty() || QFileInfo::exists(copy))
        return alreadyApplied(advice.arg(nativePath(patched->hunks.isEmpty() ? launcher : copy)).text());

    const FixPreview preview{.summary = Tr::tr("One new file is made, as a copy of %1.").arg(name),
                             .changes = {nativePath(copy)},
                             .diff = u"--- a/%1\n+++ b/%2\n"_s.arg(name, copyName) + patched->hunks};
    const auto run = [=](const Task &task) {
        const auto stage = [&](const QString &at, Change &) { return stagePatchedFile(*patch, launcher, copy, at); };
        return request.outcome(makeChange(request.change(), folder, stage, task), advice.arg(nativePath(copy)));
    };
    return PreparedFix{.preview = preview, .run = run};
}

} // namespace tw
