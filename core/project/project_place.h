#pragma once

#include "core/base/task.h"
#include "core/knowledge/knowledge.h"

namespace tw {

/// One project whose files are read.
struct ProjectPlace
{
    QString name;
    QString folder;
    QString list;   ///< A requirements file in it, which the user named. Then nothing else is read.
    QString script; ///< For a node pack that is a single file: that file's name in the folder.
    bool isPack = false;
    bool isApplication = false; ///< ComfyUI itself, of which only the requirements count.
    bool isNeighbour = false;   ///< It is not to be set up, but shares the Python.
};

/// What the user asked to set up.
struct SetupTarget
{
    QString name;
    QString folder;      ///< Paths in the list are relative to it.
    QString application; ///< The folder of the ComfyUI that it is, or is a node pack of; otherwise empty.
    bool isWholeApplication = false;
    QList<ProjectPlace> places; ///< The application comes first.

    /// The node packs that are to be set up.
    QList<ProjectPlace> packs() const;
};

/// Takes a folder or a requirements file. `pythonPrefix` shows the ComfyUI whose Python is to be changed, if any.
Result<SetupTarget> locateTarget(const Knowledge &knowledge, const QString &typed, const QString &pythonPrefix = {});

/// The folder with ComfyUI's node packs that `folder` is or holds; otherwise empty.
QString applicationFolderIn(const Knowledge &knowledge, const QString &folder);

/// The Python that comes with the project or its application; empty if none does. It starts no program.
QString pythonOfProject(const Knowledge &knowledge, const QString &typed);

/// Whether the text is the address of a repository, and no path.
bool isRepositoryAddress(const QString &typed);

} // namespace tw
