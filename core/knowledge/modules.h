#pragma once

#include "core/knowledge/knowledge.h"

namespace tw {

/// Where a Python module comes from. A name is never guessed: it is in modules.json, a recipe or namesakes.json.
struct ModuleOrigin
{
    enum class Kind {
        Package,  ///< pip installs it from the index.
        Compiled, ///< The wizard gets it, from `source`.
        Part,     ///< By its name, a compiled part of the project that imports it.
        Local,    ///< By its name, a folder of that project.
        Unknown
    };

    Kind kind = Kind::Unknown;
    QString name;   ///< The distribution's, or else the top-level module's.
    QString source; ///< A recipe's id, a name or an address.
};

/// For a module such as "cv2" or "simple_knn._C". A distribution's name gives that distribution.
ModuleOrigin originOfModule(const Knowledge &knowledge, const QString &module);

/// The normalised names of all top-level modules whose origin is listed.
QStringList knownModules(const Knowledge &knowledge);
/// The plain packages among their origins.
QStringList knownPackages(const Knowledge &knowledge);

/// What follows from the values of a finding and the facts in `known`: for a `module` its package, and for a `library`
/// its kind. docs/causes.md lists them. It holds only what `known` lacks.
Facts derivedValues(const Knowledge &knowledge, const Facts &known);

} // namespace tw
