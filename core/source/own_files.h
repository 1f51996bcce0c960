#pragma once

#include <QStringList>

namespace tw {

/// A package in a build's copy of a source.
struct PackagePlace
{
    QString sourceFolder;
    QString packageFolder; ///< Where setup.py lies: the source's folder, or one inside it.
};

/// The files that patches may edit and whose names match a wildcard, relative to the source's folder and sorted.
/// They are those of the package, and of the rest of the source if the package reaches out of its folder.
/// Libraries that a project carries along are portable already, and are left out unless they are torch code
/// that the package compiles.
QStringList ownSourceFiles(const PackagePlace &place, const QStringList &wildcards);

} // namespace tw
