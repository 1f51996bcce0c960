#pragma once

#include "core/machine/machine.h"
#include "core/project/project_place.h"

// What projects say and show of their needs. resources/python/torchwright_project reads it; nothing here is a decision.

namespace tw {

/// How much a project relies on something, by the surest way from where it starts to the import.
enum class Use {
    Unused,
    Optional, ///< It goes on when the import fails.
    Choice,   ///< Only under a condition.
    OnCall,   ///< Within a function.
    OnLoad
};

struct ImportedModule
{
    QString module; ///< Its first two names: "google.protobuf".
    Use use = Use::Unused;
    QString file;
    bool isInstalled = false;
};

/// Code to compile within a project, or a submodule that is empty.
struct ProjectPart
{
    enum class Kind { Installed, InPlace, FirstUse };

    QString path; ///< From the project's folder; empty for that folder itself.
    QString name;
    QStringList modules;
    Kind kind = Kind::Installed;
    QString url; ///< For an empty submodule.
    QString commit;
    Use use = Use::Unused;
    bool isDeclared = false;
    bool isMentioned = false; ///< Declared, or in a README's or an install script's command.
    bool differsFromInstalled = false;
    QStringList builtFiles; ///< Its compiled modules for this Python that lie in the project.
};

/// Anything that a project asks for, other than a declared name.
struct ProjectWish
{
    QString name;
    QString bounds;
    QString address;
    QString path;
    QString file;
    bool isDeclared = false;
    bool hasOwnIndex = false;
};

struct ProjectSurvey
{
    ProjectPlace place;
    QList<ImportedModule> imports;
    QList<ProjectPart> parts;
    QList<ProjectWish> wishes;
    QStringList wheels;
    QStringList entries; ///< The scripts with which it starts.
};

/// A name that the projects declare, with all their bounds held against each other and against this Python.
struct DeclaredPackage
{
    QString name;
    QString installed;
    QStringList askedBy;
    QString bounds;              ///< As they were asked for.
    QString requirement;         ///< For pip, within all bounds that can be met; empty if what is installed stays.
    bool isApplications = false; ///< The application itself asks for the change.
    bool goesBack = false;       ///< It would be an older version.
    QStringList lackingExtras;
    QList<Sentence> clashes;
};

struct Survey
{
    QList<ProjectSurvey> projects; ///< Without the neighbours.
    QList<DeclaredPackage> packages;
    QMap<QString, QString> guards; ///< The bounds that the projects set, neighbours included, by package.
    QList<Sentence> notes;         ///< What could not be read, and what is never run.
};

Result<Survey> surveyProjects(const Knowledge &knowledge, const SetupTarget &target, const Python &python,
                              const Task &task);

} // namespace tw
