#pragma once

#include "core/build/compiled_package.h"
#include "core/knowledge/knowledge.h"

namespace tw {

struct LinkTarget
{
    enum class Kind { Wheel, File, Module };

    Kind kind = Kind::Module;
    QString name;        ///< A full path, or the name of a module or a distribution.
    QStringList folders; ///< They go first on Python's module path.
};

/// What a package's compiled files import, held against what one Python can give them.
struct Inspection
{
    CompiledPackage package; ///< Only its name, its version and its compiled files.
    QStringList missing;     ///< Libraries by their file names, and symbols.
    Diagnosis diagnosis;
    QList<Sentence> notes; ///< Such as of files that do not load, and that the package can do without.

    bool fits() const { return diagnosis.causes.isEmpty(); }
};

/// Follows the search that the system, Python and torch would make. Nothing of the target is run, and torch is not
/// imported. A target that is not there, or is no wheel, is bad input. `facts` are the machine's.
Result<Inspection> inspectLinks(const Knowledge &knowledge, const QString &python, const LinkTarget &target,
                                const Facts &facts, const Task &task);

/// Says in each finding which package it is about, and where the wizard gets that.
void attributeToPackage(Diagnosis &diagnosis, const QString &package, const Knowledge &knowledge);

} // namespace tw
