#include "core/source/source_survey.h"

#include "core/base/text.h"
#include "core/source/source_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {
namespace {

constexpr qsizetype mostSurveyedFiles = 100'000;

/// The suffix of a file that a compiler reads, and else nothing. What lies in a hidden folder does not count.
QString compiledSuffixOf(const SourceFile &file)
{
    static const QStringList compiled{u"c"_s, u"cc"_s, u"cpp"_s, u"cu"_s, u"cxx"_s, u"pyx"_s};
    const QString suffix = QFileInfo(file.entry.name).suffix().toLower();
    const bool isHidden = (u'/' + readablePath(file.relative)).contains(u"/.");
    return file.entry.isFile() && !isHidden && compiled.contains(suffix) ? suffix : QString();
}

/// Many projects carry a CMakeLists.txt for their C++ users, which pip never reads.
bool runsCMake(const QString &scripts)
{
    // build-backend = "scikit_build_core.build"    from skbuild import setup
    static const QRegularExpression backend(
        uR"((?m)^\s*(build-backend\s*=\s*["'](scikit_build|py_build_cmake)|(from|import) +(skbuild|scikit_build_core|cmake_build_extension)\b))"_s);
    // check_call(["cmake", "--build", "."])    os.system("cmake --build .")
    static const QRegularExpression call(
        uR"(["']--build["']|cmake --build|\b(call|run|Popen|spawn)\(\s*\[\s*["']cmake["'])"_s);
    return scripts.contains(backend) || scripts.contains(call);
}

/// Whether the project compiles CUDA files wherever it finds a toolkit, or has a switch that the plan turns on.
bool cmakeCompilesCuda(const QString &cmakeLists)
{
    // project(ops LANGUAGES CXX CUDA)    enable_language(CUDA)    find_package(CUDA REQUIRED)
    static const QRegularExpression usesCuda(
        uR"((?im)^\s*(project\s*\([^)]*\sCUDA\b|enable_language\s*\(\s*CUDA\b|find_package\s*\(\s*CUDA\b))"_s);
    return cmakeLists.contains(usesCuda);
}

} // namespace

bool holdsProject(const QString &folder)
{
    return QFileInfo::exists(folder + u"/setup.py"_s) || QFileInfo::exists(folder + u"/pyproject.toml"_s);
}

SourceSurvey surveySource(const QString &folder)
{
    const SourceListing listing = listSourceFiles(folder, mostSurveyedFiles);
    QStringList suffixes;
    for (const SourceFile &file : listing.files) {
        if (const QString suffix = compiledSuffixOf(file); !suffix.isEmpty())
            suffixes << suffix;
    }
    const QString setupScript = projectFileText(folder, u"setup.py"_s);
    const QString pyproject = projectFileText(folder, u"pyproject.toml"_s);
    const QString cmakeLists = projectFileText(folder, u"CMakeLists.txt"_s);
    const bool usesCMake = runsCMake(setupScript + pyproject);
    const QString buildFiles = setupScript + pyproject + projectFileText(folder, u"setup.cfg"_s) + cmakeLists;

    // ext_modules=[CUDAExtension("ops", sources)]
    // extension = CUDAExtension
    static const QRegularExpression usesCudaExtension(uR"(CUDAExtension\(|= *[\w.]*CUDAExtension\b)"_s);
    const bool compilesCuda = setupScript.contains(usesCudaExtension) || (usesCMake && cmakeCompilesCuda(cmakeLists));
    const bool hasCudaFiles = suffixes.contains(u"cu");
    const bool needsCuda = hasCudaFiles || buildFiles.contains(u"CUDAExtension") || listing.isCutShort;
    return {.buildable = holdsProject(folder),
            .compiledFiles = int(suffixes.size()),
            .hasKernels = hasCudaFiles && compilesCuda,
            .needsCuda = needsCuda,
            .needsCompiler = needsCuda || usesCMake || !suffixes.isEmpty() || buildFiles.contains(u"Extension"),
            .needsTorch = buildFiles.contains(u"torch") || (usesCMake && cmakeLists.contains(u"Torch")),
            .usesCMake = usesCMake};
}

} // namespace tw
