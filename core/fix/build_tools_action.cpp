#include "core/fix/package_order.h"
#include "core/fix/toolset_choice.h"
#include "core/fix/visual_studio_installer.h"
#include "core/platform/download.h"
#include "core/platform/signature.h"

namespace tw {
namespace {

QStringList bootstrapperArguments(const OfferedToolset &toolset)
{
    QStringList arguments;
    // Without its recommended parts, the workload brings the scripts and no second compiler.
    for (const QString &component :
         {u"Workload.VCTools"_s, toolset.row.string("component"), toolset.release.string("sdkComponent")})
        arguments << u"--add"_s << u"Microsoft.VisualStudio."_s + component;
    return arguments << u"--passive"_s << u"--norestart"_s << u"--wait"_s;
}

/// Microsoft publishes no hash for it, so its signature has to vouch for it.
Status downloadBootstrapper(const Download &download, const Task &task)
{
    if (Status fetched = downloadFile(download, task); !fetched)
        return fetched;
    if (trustedSignerOf(download.target) == u"Microsoft Corporation"_s)
        return Done{};
    return failure(
        Tr::sentence("The installer from %1 has no valid signature of Microsoft's, and was not started.")
            .arg(download.url.host()),
        Tr::sentence("Try again. If it happens again, a proxy or a virus scanner may be changing downloads."));
}

} // namespace

Result<PreparedFix> prepareBuildTools(const FixRequest &request)
{
    const Result<OfferedToolset> toolset = toolsetToDownload(request);
    if (!toolset)
        return toolset.error();
    if (hasToolset(request.context.machine, toolset->version))
        return alreadyApplied(Tr::tr("%1 is already installed.").arg(u"MSVC "_s + toolset->version));
    const QUrl url(toolset->address + u"/vs_BuildTools.exe"_s);
    const QStringList arguments = bootstrapperArguments(*toolset);
    FixPreview preview{.summary = Tr::tr("Starts Microsoft's installer for %1. Windows asks for administrator rights.")
                                      .arg(toolset->release.string("name")),
                       .changes = {url.toString(QUrl::RemoveUserInfo) + u' ' + arguments.join(u' ')}};
    preview.addLicence(toolset->licence());
    const auto run = [=](const Task &task) {
        return withDownloadFolder([&](const QString &folder) -> Result<FixOutcome> {
            const Download download{.url = url, .target = folder + u'/' + url.fileName(), .persistent = true};
            if (const Status fetched = downloadBootstrapper(download, task); !fetched)
                return fetched.error();
            return runMicrosoftInstaller(request, request.change(), download.target, arguments, task);
        });
    };
    return PreparedFix{.preview = preview, .run = run};
}

} // namespace tw
