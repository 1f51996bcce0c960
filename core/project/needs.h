#pragma once

#include "core/project/survey.h"

namespace tw {

/// One thing that the projects need or can use, with all that speaks of it.
struct Need
{
    enum class Kind {
        Plain,    ///< pip's work.
        Compiled, ///< It comes from `source`, or from a wheel in `wheels`.
        Part,     ///< It lies within a project.
        Unknown   ///< Nothing says where it comes from.
    };

    QString name; ///< Normalised.
    Kind kind = Kind::Unknown;
    QStringList projects; ///< Those that need it, by name.

    Use use = Use::Unused;
    QString importedIn; ///< The file with the surest import, from the target's folder.
    QStringList modules;
    bool isImportable = false;
    bool isDeclared = false;
    bool isScripted = false; ///< An install script installs it.
    QString namedIn;         ///< The file that declares or mentions it, where that is known.

    QString source;          ///< As resolveSource() takes it.
    QString bounds;          ///< Those of a mention.
    DeclaredPackage package; ///< Where it is declared by name.
    QStringList wheels;      ///< Those that a project brings or names, as paths or addresses.

    ProjectPart part;          ///< Its paths are from the target's folder.
    bool isPassedOver = false; ///< The project's instructions build its other parts, and not this one.

    /// Otherwise the projects work without it.
    bool isNeeded(const Knowledge &knowledge) const;
};

/// Brings together what stands for the same package. A name is never guessed from an import.
QList<Need> gatherNeeds(const Knowledge &knowledge, const SetupTarget &target, const Survey &survey);

/// The same for all packages that give the same modules: "cupy" for cupy-cuda12x, and one for every OpenCV.
QString familyOf(const Knowledge &knowledge, const QString &package);

} // namespace tw
