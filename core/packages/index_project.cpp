#include "core/packages/index_project.h"

#include "core/base/json.h"
#include "core/base/package_name.h"
#include "core/base/version.h"
#include "core/packages/published_files.h"
#include "core/packages/release_version.h"
#include "core/packages/wheel_name.h"
#include "core/plan/requirement.h"
#include "core/platform/download.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

QList<Publisher> placesNamedBy(const InstallLine &line, const QString &name)
{
    const auto pageIn = [&](const QString &index) {
        return (index.endsWith(u'/') ? index : index + u'/') + normalisedPackageName(name) + u'/';
    };
    QList<Publisher> places;
    for (const QString &page : line.linkPages)
        places << Publisher{.location = page};
    if (line.usesNoIndex)
        return places;
    for (const QString &index : line.extraIndexes)
        places << Publisher{.location = pageIn(index)};
    if (line.index.isEmpty())
        return places << Publisher{.kind = Publisher::Kind::PyPi, .location = name};
    return places << Publisher{.location = pageIn(line.index)};
}

/// Its version is empty unless it is a wheel or a source archive of that project.
IndexFile indexFileOf(const PublishedWheel &published, const QString &project)
{
    // torch_scatter-2.1.2.tar.gz
    static const QRegularExpression archive(uR"(\A(\w[\w.-]*)-(\d[\w.]*)(?:\+([\w.]+))?\.(?:tar\.gz|zip)\z)"_s);
    IndexFile file;
    static_cast<PublishedWheel &>(file) = published;
    const QRegularExpressionMatch match = archive.match(file.fileName);
    const std::optional<WheelName> wheel = parseWheelName(file.fileName);
    file.isWheel = wheel.has_value();
    if (normalisedPackageName(wheel ? wheel->distribution : match.captured(1)) == normalisedPackageName(project)) {
        file.version = wheel ? wheel->version : match.captured(2);
        file.label = wheel ? wheel->label : match.captured(3);
    }
    return file;
}

/// A stranger wrote it, so it gets one short line, without characters that steer a terminal or turn text round.
QString shortPlainLine(const QString &text)
{
    constexpr qsizetype longest = 200;
    static const QRegularExpression steering(uR"([\p{Cc}\p{Cf}])"_s);
    const QString line = text.simplified().remove(steering);
    if (line == u"UNKNOWN")
        return {};
    return line.size() > longest ? line.left(longest) + u'…' : line;
}

/// `fields` have the names of PyPI's JSON API, and `links` are the project's other URLs by their labels.
void fillIn(IndexProject &project, const Facts &fields, const Facts &links)
{
    static const QRegularExpression homeLabel(u"(?i)home|source|repo|code|github"_s);
    const auto firstOf = [&](const QString &names) {
        for (const QString &name : names.split(u' ')) {
            if (QString value = shortPlainLine(fields.value(name)); !value.isEmpty())
                return value;
        }
        return QString();
    };
    project.summary = firstOf(u"summary"_s);
    project.author = firstOf(u"author author_email maintainer maintainer_email"_s);
    project.homePage = firstOf(u"home_page"_s);
    const QStringList labels = links.keys().filter(homeLabel) + links.keys();
    if (project.homePage.isEmpty())
        project.homePage = shortPlainLine(links.value(labels.value(0)));
}

QByteArray bodyIfServed(const QUrl &url, const Task &task)
{
    const HttpReply reply = httpGet(url, task).valueOr({});
    return reply.status == 200 ? reply.body : QByteArray();
}

bool describeFromApi(IndexProject &project, QUrl page, const Task &task)
{
    // https://pypi.org/simple/name/ has its description at https://pypi.org/pypi/name/json.
    static const QRegularExpression simplePage(uR"(/simple/([^/]+)/\z)"_s);
    if (!page.path().contains(simplePage))
        return false;
    page.setPath(page.path().replace(simplePage, u"/pypi/\\1/json"_s));
    const Result<Json> json = parseJson(bodyIfServed(page, task), page.host());
    if (!json || !json->is_object())
        return false;
    const JsonReader info = JsonReader(*json, page.host()).object("info");
    Facts fields;
    for (const char *name : {"summary", "author", "author_email", "maintainer", "maintainer_email", "home_page"})
        fields.insert(QString::fromLatin1(name), info.string(name));
    fillIn(project, fields, info.stringMap("project_urls"));
    return !(project.summary + project.author + project.homePage).isEmpty();
}

/// PEP 658 puts a file's METADATA beside it.
void describeFromMetadata(IndexProject &project, QUrl file, const Task &task)
{
    file.setPath(file.path() + u".metadata"_s);
    Facts fields;
    Facts links;
    for (const QString &line : QString::fromUtf8(bodyIfServed(file, task)).remove(u'\r').split(u'\n')) {
        // The long description follows.
        if (line.isEmpty())
            break;
        const QString name = line.section(u':', 0, 0).toLower().replace(u'-', u'_');
        const QString value = line.section(u':', 1);
        if (name == u"project_url")
            links.insert(value.section(u',', 0, 0), value.section(u',', 1));
        else
            fields.insert(name, value);
    }
    fillIn(project, fields, links);
}

} // namespace

QList<std::pair<QString, QString>> IndexProject::facts() const
{
    QList<std::pair<QString, QString>> facts{
        {Tr::tr("Summary"), summary},
        {Tr::tr("Author"), author},
        {Tr::tr("Home page"), homePage},
        {Tr::tr("Latest version"), latestVersion},
        {Tr::tr("Version to install"), version == latestVersion ? QString() : version},
        {Tr::tr("Listed by"), index}};
    facts.removeIf([](const std::pair<QString, QString> &fact) { return fact.second.isEmpty(); });
    return facts;
}

QString IndexProject::caution() const
{
    if ((summary + author + homePage).isEmpty())
        return Tr::tr("The index does not say whose project this is. Go on only if your instructions name exactly this "
                      "package.");
    return Tr::tr("Anyone can publish under a free name, and these are the uploader's own words. Go on if this is the "
                  "project that you mean.");
}

Json indexProjectToJson(const IndexProject &project)
{
    return {{"name", project.name},
            {"summary", project.summary},
            {"author", project.author},
            {"homePage", project.homePage},
            {"latestVersion", project.latestVersion},
            {"version", project.version},
            {"index", project.index}};
}

Result<QList<IndexFile>> listIndexFiles(const QString &name, const InstallLine &line, const Task &task,
                                        const QString &pythonPrefix)
{
    QList<IndexFile> files;
    for (const Publisher &place : placesNamedBy(line, name)) {
        const QUrl url = firstPageOf(place, pythonPrefix);
        const Result<FilePage> page = fetchFilePage(place, url, task);
        if (!page && page.error().kind == Error::Kind::Cancelled)
            return page.error();
        if (!page) {
            return badInput(Tr::sentence("\"%1\" could not be looked up at %2: %3")
                                .arg(name, url.host(), page.error().messageSentence()),
                            page.error().nextStepSentence());
        }
        for (const PublishedWheel &published : page->files) {
            IndexFile file = indexFileOf(published, name);
            file.publisher = url.host();
            file.isOnPyPi = place.kind == Publisher::Kind::PyPi;
            file.page = url;
            if (!file.version.isEmpty())
                files << file;
        }
    }
    return files;
}

QList<IndexFile> filesOfVersion(QList<IndexFile> files, const QString &version)
{
    files.removeIf([&](const IndexFile &file) { return !isNamedVersion(file.version, file.label, version); });
    return files;
}

bool isWithinBounds(const QString &version, const QString &bounds)
{
    // A post-release is neither above nor below a bound that names its release.
    return meetsBounds(version.section(u".post"_s, 0, 0), bounds) != Truth::No;
}

QString newestVersion(const QList<IndexFile> &files, const QString &bounds, bool allowsPreReleases)
{
    QStringList versions;
    for (const IndexFile &file : files)
        versions << file.version;
    versions.removeDuplicates();
    versions.removeIf([&](const QString &version) { return !isWithinBounds(version, bounds); });
    if (!allowsPreReleases && !std::ranges::all_of(versions, isPreRelease))
        versions.removeIf(isPreRelease);
    return versions.isEmpty() ? QString() : *std::ranges::max_element(versions, std::less(), versionOrder);
}

IndexProject describeProject(const QString &name, const QList<IndexFile> &release, const Task &task)
{
    const auto wheel = std::ranges::find_if(release, &IndexFile::isWheel);
    const IndexFile &file = wheel == release.end() ? release.first() : *wheel;
    IndexProject project{.name = name, .version = file.version, .index = file.publisher};
    if (!describeFromApi(project, file.page, task))
        describeFromMetadata(project, file.url, task);
    return project;
}

} // namespace tw
