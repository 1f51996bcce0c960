#include "core/plan/architecture.h"
#include "core/plan/situation.h"
#include "core/plan/variables.h"

#include <QDir>
#include <QRegularExpression>

namespace tw {

namespace {

/// The plan may be for another system than the one that this runs on.
QString spelledFor(bool windows, QString path)
{
    return windows ? path.replace(u'/', u'\\') : path;
}

QString folderOfProgram(const QString &program)
{
    static const QRegularExpression name(uR"([/\\]?[^/\\]*$)"_s);
    return QString(program).remove(name);
}

void prependFolders(EnvironmentChanges &changes, bool windows, const QString &name, const QStringList &folders)
{
    QStringList spelled = changes.prepend.value(name);
    for (const QString &folder : folders) {
        if (!folder.isEmpty())
            spelled.append(spelledFor(windows, folder));
    }
    spelled.removeDuplicates();
    if (!spelled.isEmpty())
        changes.prepend.insert(name, spelled);
}

QStringList programFolders(const Situation &situation, const Plan &plan)
{
    const Python &python = plan.python;
    QStringList folders;
    if (plan.cuda && !plan.cuda->path.isEmpty())
        folders << (plan.cuda->nvcc.isEmpty() ? plan.cuda->path + u"/bin"_s : folderOfProgram(plan.cuda->nvcc));
    // Before conda's and git's folders, which can hold another link.exe.
    if (plan.msvc)
        folders << folderOfProgram(plan.msvc->compiler);
    folders << folderOfProgram(python.executable) << python.scriptsFolder;
    if (situation.windows && python.kind == u"conda" && !python.prefix.isEmpty())
        folders << python.prefix + u"/Library/bin"_s;
    folders << folderOfProgram(python.ninja);
    if (situation.usesCMake())
        folders << folderOfProgram(situation.machine.cmake);
    if (situation.windows)
        folders << folderOfProgram(situation.machine.git);
    return folders;
}

void addToolkit(const Situation &situation, const CudaToolkit &toolkit, EnvironmentChanges &changes)
{
    const bool windows = situation.windows;
    if (toolkit.path.isEmpty())
        return;
    changes.set.insert(u"CUDA_HOME"_s, spelledFor(windows, toolkit.path));
    changes.set.insert(u"CUDA_PATH"_s, spelledFor(windows, toolkit.path));
    changes.unset << u"PYTORCH_NVCC"_s << u"NVCC_CCBIN"_s << u"CUDA_INC_PATH"_s;
    QStringList includes = toolkit.includeFolders;
    QStringList libraries = toolkit.libraryFolders;
    if (!windows) {
        // conda's torch does not pass CUDA_HOME/include itself, and -lcuda finds only a stub without a driver.
        includes << toolkit.path + u"/include"_s;
        for (const QString &folder : toolkit.libraryFolders + QStringList{toolkit.path + u"/lib64"_s})
            libraries << folder + u"/stubs"_s;
    }
    prependFolders(changes, windows, windows ? u"INCLUDE"_s : u"CPATH"_s, includes);
    prependFolders(changes, windows, windows ? u"LIB"_s : u"LIBRARY_PATH"_s, libraries);
}

void addPython(const Situation &situation, const Python &python, EnvironmentChanges &changes)
{
    // pip does not hand its own -s on to the process that builds.
    if (python.kind == u"embedded")
        changes.set.insert(u"PYTHONNOUSERSITE"_s, u"1"_s);
    if (python.kind != u"conda" || python.prefix.isEmpty())
        return;
    // conda-forge's torch keeps its headers and libraries outside site-packages, and finds the headers by this.
    changes.set.insert(u"CONDA_PREFIX"_s, spelledFor(situation.windows, python.prefix));
    if (situation.windows)
        prependFolders(changes, true, u"LIB"_s, {python.prefix + u"/Library/lib"_s});
}

void addCompiler(const Situation &situation, const Plan &plan, EnvironmentChanges &changes)
{
    if (situation.windows) {
        // Without these, setuptools and torch each load the newest Visual Studio instead of the chosen one.
        if (plan.msvc)
            changes.set.insert({{u"DISTUTILS_USE_SDK"_s, u"1"_s}, {u"VSCMD_ARG_TGT_ARCH"_s, u"x64"_s}});
        changes.set.insert(u"VSLANG"_s, u"1033"_s);
        changes.unset << u"CC"_s << u"CXX"_s;
    } else if (plan.compiler && !plan.compiler->path.isEmpty()) {
        const QString folder = plan.compiler->path.left(plan.compiler->path.lastIndexOf(u'/') + 1);
        const QString c = plan.compiler->path.mid(folder.size())
                              .replace(u"clang++"_s, u"clang"_s)
                              .replace(u"g++"_s, u"gcc"_s)
                              .replace(u"c++"_s, u"cc"_s);
        const QString cxx =
            QString(c).replace(u"clang"_s, u"clang++"_s).replace(u"gcc"_s, u"g++"_s).replace(u"cc"_s, u"c++"_s);
        changes.set.insert({{u"CC"_s, folder + c}, {u"CXX"_s, folder + cxx}});
    }
}

void addArchitectures(const Plan &plan, EnvironmentChanges &changes)
{
    const Recipe &recipe = plan.recipe;
    // A project that reads the list itself does not understand "+PTX".
    const bool ownReader = !recipe.architectureMap.isEmpty() || !recipe.architectureVariable.isEmpty();
    QStringList targets;
    for (const QString &architecture : plan.architectures) {
        const QString plain = plainArchitecture(architecture);
        targets << (ownReader ? recipe.architectureMap.value(plain, plain) : architecture);
    }
    const QString list = sortedArchitectures(targets).join(u';');
    if (list.isEmpty())
        return;
    changes.set.insert(u"TORCH_CUDA_ARCH_LIST"_s, list);
    if (!recipe.architectureVariable.isEmpty())
        changes.set.insert(recipe.architectureVariable, QString(list).remove(u'.'));
}

/// CMake reads none of torch's variables, and would choose its own generator, compilers and architectures.
void addCMake(const Situation &situation, const Plan &plan, EnvironmentChanges &changes)
{
    const bool windows = situation.windows;
    // Visual Studio's generator takes its newest toolset, and needs CUDA's files inside Visual Studio.
    if (windows || !plan.python.ninja.isEmpty()) {
        changes.set.insert(u"CMAKE_GENERATOR"_s, u"Ninja"_s);
        changes.unset << u"CMAKE_GENERATOR_PLATFORM"_s << u"CMAKE_GENERATOR_TOOLSET"_s << u"CMAKE_GENERATOR_INSTANCE"_s;
    }
    // With Ninja, CMake prefers a gcc on PATH, and builds for debugging whatever --config says.
    if (windows)
        changes.set.insert({{u"CC"_s, u"cl"_s}, {u"CXX"_s, u"cl"_s}, {u"CMAKE_BUILD_TYPE"_s, u"Release"_s}});
    changes.set.insert(u"CMAKE_BUILD_PARALLEL_LEVEL"_s, QString::number(plan.jobs));
    // CMake 4 refuses a project that asks for less.
    changes.set.insert(u"CMAKE_POLICY_VERSION_MINIMUM"_s, u"3.5"_s);
    if (const QString &torch = plan.python.torch.folder; !torch.isEmpty() && plan.recipe.needsTorch)
        prependFolders(changes, windows, u"CMAKE_PREFIX_PATH"_s, {torch + u"/share/cmake"_s});
}

/// "8.6" is "86-real" to CMake, and "8.6+PTX" is "86".
QString cmakeArchitectures(const QStringList &architectures)
{
    QStringList names;
    for (QString architecture : architectures) {
        architecture.remove(u'.');
        names << (architecture.endsWith(u"+PTX") ? architecture.remove(u"+PTX"_s) : architecture + u"-real"_s);
    }
    return names.join(u';');
}

void addCMakeToolkit(const Situation &situation, const Plan &plan, const CudaToolkit &toolkit,
                     EnvironmentChanges &changes)
{
    // CMake reads a backslash in these as an escape.
    changes.set.insert({{u"CUDACXX"_s, QString(toolkit.nvcc).replace(u'\\', u'/')},
                        {u"CUDAToolkit_ROOT"_s, QString(toolkit.path).replace(u'\\', u'/')},
                        {u"CUDAHOSTCXX"_s, situation.windows ? QString() : changes.set.value(u"CXX"_s)},
                        {u"CUDAARCHS"_s, cmakeArchitectures(plan.architectures)}});
    changes.set.removeIf([](Facts::iterator variable) { return variable.value().isEmpty(); });
    changes.unset << u"CUDAHOSTCXX"_s;
    // A project may choose its own before CMake has read CUDAARCHS.
    if (!plan.architectures.isEmpty())
        changes.set.insert(u"CMAKE_ARGS"_s, u"-DCMAKE_CUDA_ARCHITECTURES="_s + cmakeArchitectures(plan.architectures));
}

void addFlags(EnvironmentChanges &changes, const QString &name, QStringList flags)
{
    if (changes.set.contains(name))
        flags.prepend(changes.set.value(name));
    if (flags.isEmpty())
        return;
    changes.set.insert(name, flags.join(u' '));
    changes.additive << name;
}

void addAdjustments(const Situation &situation, const Adjustments &adjustments, EnvironmentChanges &changes)
{
    for (const QString &name : adjustments.unsetVariables)
        changes.set.remove(name);
    changes.unset += adjustments.unsetVariables;
    for (const Facts &variables : {adjustments.setVariables, situation.choices.variables})
        changes.set.insert(withEarlierOptions(changes.set, variables));
    changes.chosen = situation.choices.variables.keys();
    addFlags(changes, u"CMAKE_ARGS"_s, {});
    QStringList host;
    QStringList nvcc;
    for (const QString &define : adjustments.defines) {
        // cl cannot read "=" in its variable, and takes "#" for it.
        host << (situation.windows ? u"/D"_s + QString(define).replace(u'=', u'#') : u"-D"_s + define);
        nvcc << u"-D"_s + define;
    }
    for (const QString &flag : situation.windows ? adjustments.msvcFlags : QStringList()) {
        host << flag;
        nvcc << u"-Xcompiler="_s + flag;
    }
    // With options in CL and no file, cl fails torch's check of its version, which then prints an alarming warning.
    if (situation.windows && !host.isEmpty())
        changes.set.insert(u"TORCH_DONT_CHECK_COMPILER_ABI"_s, u"1"_s);
    // torch takes setuptools' C command line even for C++, so CXXFLAGS would not reach the compiler.
    addFlags(changes, situation.windows ? u"CL"_s : u"CPPFLAGS"_s, host);
    // CMake does not read CPPFLAGS.
    if (situation.usesCMake() && !situation.windows)
        addFlags(changes, u"CXXFLAGS"_s, host);
    addFlags(changes, u"NVCC_APPEND_FLAGS"_s, nvcc + adjustments.nvccFlags);
}

} // namespace

EnvironmentChanges planEnvironment(const Situation &situation, const Plan &plan, const Adjustments &adjustments)
{
    EnvironmentChanges changes;
    changes.set.insert({{u"MAX_JOBS"_s, QString::number(plan.jobs)}, {u"PYTHONUNBUFFERED"_s, u"1"_s}});
    changes.unset << u"PYTHONHOME"_s << u"PYTHONPATH"_s;
    prependFolders(changes, situation.windows, u"PATH"_s, programFolders(situation, plan));
    // Otherwise torch writes paths into build.ninja in the ANSI code page, while ninja reads them as UTF-8.
    if (situation.windows)
        changes.set.insert(u"PYTHONUTF8"_s, u"1"_s);
    if (plan.cuda)
        addToolkit(situation, *plan.cuda, changes);
    // After the chosen toolkit, since conda may hold another.
    addPython(situation, plan.python, changes);
    if (plan.recipe.needsCompiler)
        addCompiler(situation, plan, changes);
    addArchitectures(plan, changes);
    if (situation.usesCMake())
        addCMake(situation, plan, changes);
    if (situation.usesCMake() && plan.cuda)
        addCMakeToolkit(situation, plan, *plan.cuda, changes);
    addAdjustments(situation, adjustments, changes);
    changes.unset.removeIf([&](const QString &name) { return changes.set.contains(name); });
    changes.unset.removeDuplicates();
    return changes;
}

QProcessEnvironment EnvironmentChanges::appliedTo(QProcessEnvironment environment) const
{
    for (const QString &name : unset)
        environment.remove(name);
    for (const auto &[name, value] : set.asKeyValueRange()) {
        const QString own = additive.contains(name) ? environment.value(name) : QString();
        environment.insert(name, own.isEmpty() ? value : own + u' ' + value);
    }
    for (const auto &[name, folders] : prepend.asKeyValueRange()) {
        // An empty entry would stand for the current folder.
        const QStringList rest = environment.value(name).split(QDir::listSeparator(), Qt::SkipEmptyParts);
        environment.insert(name, (folders + rest).join(QDir::listSeparator()));
    }
    return environment;
}

} // namespace tw
