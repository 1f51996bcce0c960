#include "core/project/checkout.h"

#include "core/build/hosted_commits.h"
#include "core/build/source_repository.h"
#include "core/build/work_folder.h"
#include "core/journal/transaction.h"
#include "core/platform/files.h"
#include "core/source/source_resolver.h"

#include <QDirListing>
#include <QRegularExpression>
#include <QUrl>

namespace tw {
namespace {

Status copyWholeFolder(const QString &folder, const QString &copy, const Task &task)
{
    using Flag = QDirListing::IteratorFlag;
    for (const QDirListing::DirEntry &entry : QDirListing(folder, Flag::Recursive | Flag::IncludeHidden)) {
        const QString target = copy + entry.filePath().mid(folder.size());
        if (task.isCancelled())
            return cancelled();
        if (Status made = makeFolder(entry.isDir() && !entry.isSymLink() ? target : QFileInfo(target).path()); !made)
            return made;
        QFile file(entry.isSymLink() ? entry.fileInfo().readSymLink() : entry.filePath());
        if (!(entry.isSymLink() ? file.link(target) : entry.isDir() || file.copy(target)))
            return writeError(target, file.errorString());
    }
    return Done{};
}

} // namespace

Checkout::Checkout(QString workFolder, QString address)
    : m_workFolder(std::move(workFolder)), m_address(std::move(address))
{}

Checkout::~Checkout()
{
    removeWorkFolder(m_workFolder).logIfFailed();
}

QString Checkout::nameOf(const QString &address)
{
    // https://github.com/owner/name/tree/main    https://host/owner/name.git@v1
    static const QRegularExpression ending(uR"((/(tree|commit|releases)/.*|(\.git)?(@[^/:]*)?/*)([#?].*)?\z)"_s);
    static const QRegularExpression odd(uR"([^\w.-]|\A\.+)"_s);
    return address.trimmed().remove(ending).section(u'/', -1).replace(odd, u"_"_s);
}

QString Checkout::folder() const
{
    return m_workFolder + u'/' + nameOf(m_address);
}

Result<std::shared_ptr<const Checkout>> Checkout::download(const Knowledge &knowledge, const QString &address,
                                                           const Machine &machine, const Task &task)
{
    // Without recipes, an address means just that repository.
    const Result<Recipe> recipe = resolveRecipe({}, address);
    if (!recipe)
        return recipe.error();
    if (recipe->source.kind != Source::Kind::Git) {
        return badInput(Tr::sentence("This is the address of a file, and not of a repository."),
                        Tr::sentence("Download and unpack the project, and give its folder."));
    }
    if (machine.git.isEmpty() && !findHostedRepository(recipe->source.location)) {
        return badInput(Tr::sentence("This source needs git, which is not installed."),
                        Tr::sentence("Download and unpack the project, and give its folder."));
    }
    const Result<QString> workFolder = createWorkFolder(false);
    if (!workFolder)
        return workFolder.error();
    const auto checkout = std::make_shared<const Checkout>(*workFolder, address);
    task.report(Tr::tr("Downloading %1").arg(nameOf(address)));
    BuildLog log(knowledge, {}, {.cancellation = task.cancellation});
    RepositoryFetcher fetcher(machine.git, machine.pythons.value(0).executable, log);
    const Result<QString> revision = fetcher.checkOut(recipe->source, checkout->folder());
    if (!revision)
        return revision.error();
    // One that stays empty appears in the list.
    fetcher.addSubmodules(recipe->source, *revision, checkout->folder()).logIfFailed();
    if (task.isCancelled())
        return cancelled();
    return checkout;
}

Status Checkout::putInPlace(const QString &target, const QString &changeGroup, const Task &task) const
{
    const Sentence title = Tr::sentence("Download %1 into %2")
                               .arg(QUrl(m_address).toDisplayString(QUrl::RemoveUserInfo), nativePath(target));
    const auto stage = [&](const QString &staging, Change &) -> Result<QList<Replacement>> {
        const QString staged = staging + u"/project"_s;
        if (const Status copied = copyWholeFolder(folder(), staged, task); !copied)
            return copied.error();
        return QList<Replacement>{{.target = target, .staged = staged}};
    };
    const Change change{
        .fix = u"download-project"_s, .title = title.text(), .group = changeGroup, .titleSource = title};
    const Result<QString> made = makeChange(change, QFileInfo(target).path(), stage, task);
    return made ? Status(Done{}) : made.error();
}

} // namespace tw
