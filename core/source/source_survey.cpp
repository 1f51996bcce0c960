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
    QString buildFiles = setupScript;
    for (const QString &name : {u"pyproject.toml"_s, u"setup.cfg"_s, u"CMakeLists.txt"_s})
        buildFiles += u'\n' + projectFileText(folder, name);

    // ext_modules=[CUDAExtension("ops", sources)]
    // extension = CUDAExtension
    static const QRegularExpression usesCudaExtension(uR"(CUDAExtension\(|= *[\w.]*CUDAExtension\b)"_s);
    const bool hasCudaFiles = suffixes.contains(u"cu");
    const bool needsCuda = hasCudaFiles || buildFiles.contains(u"CUDAExtension") || listing.isCutShort;
    return {.buildable = holdsProject(folder),
            .compiledFiles = int(suffixes.size()),
            .hasKernels = hasCudaFiles && setupScript.contains(usesCudaExtension),
            .needsCuda = needsCuda,
            .needsCompiler = needsCuda || !suffixes.isEmpty() || buildFiles.contains(u"Extension"),
            .needsTorch = buildFiles.contains(u"torch")};
}

} // namespace tw
