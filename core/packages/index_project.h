#pragma once

#include "core/packages/wheel_finder.h"
#include "core/source/install_line.h"

namespace tw {

/// Whose project a name on a package index is, in its uploader's own words. Each is one short line, or empty.
struct IndexProject
{
    QString name;
    QString summary;
    QString author;
    QString homePage;
    QString latestVersion;
    QString version; ///< The one that is to be installed.
    QString index;   ///< The host that lists it.

    /// Labels and values, for showing. Those without a value are left out.
    QList<std::pair<QString, QString>> facts() const;
    /// What to weigh before installing it.
    QString caution() const;
};

Json indexProjectToJson(const IndexProject &project);

/// A wheel or a source archive. Its `publisher` is the host of the page that lists it.
struct IndexFile : PublishedWheel
{
    QString version; ///< Without the label.
    QString label;   ///< What follows a plus.
    bool isWheel = false;
    bool isOnPyPi = false; ///< Or on the index that the user has put in its place.
    QUrl page;
};

/// The files of a project, from the places that the line names and from PyPI unless it replaces that.
Result<QList<IndexFile>> listIndexFiles(const QString &name, const InstallLine &line, const Task &task,
                                        const QString &pythonPrefix = {});

/// Those of exactly this version, which may have a label. "1.2" is the same as "1.2.0".
QList<IndexFile> filesOfVersion(QList<IndexFile> files, const QString &version);

/// The newest version within the bounds, and a pre-release only if it is allowed or there is no other. May be empty.
QString newestVersion(const QList<IndexFile> &files, const QString &bounds, bool allowsPreReleases);

/// Whether the version meets bounds such as ">=1.2,<2". One that cannot be compared does.
bool isWithinBounds(const QString &version, const QString &bounds);

/// Asks the index's JSON API, and then for the metadata beside a file of the release. A plain mirror may have neither.
IndexProject describeProject(const QString &name, const QList<IndexFile> &release, const Task &task);

} // namespace tw
