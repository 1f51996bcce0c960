#include "core/base/package_name.h"
#include "core/base/text.h"
#include "core/machine/probes.h"

#include <algorithm>

namespace tw {
namespace {

/// The first group of each match in a file of torch's .dist-info folder.
QStringList listedInMetadata(const Python &python, const QString &file, const QString &pattern)
{
    const QString path = matchesUnder(folderAbove(python.torch.folder), u"torch-*.dist-info/"_s + file).value(0);
    QStringList found;
    for (const QRegularExpressionMatch &match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(sourceText(path)))
        found << match.captured(1);
    return found;
}

/// A virus scanner or a broken-off update takes single libraries away.
bool hasTorchLibraries(const Python &python)
{
    // torch/lib/c10.dll,sha256=2kA2pWDj,1446920
    const QStringList libraries = listedInMetadata(python, u"RECORD"_s, uR"(^torch/(lib/[^/,]+),)"_s);
    const QDir folder(python.torch.folder);
    return !libraries.isEmpty() && std::ranges::all_of(libraries, [&](const QString &at) { return folder.exists(at); });
}

bool hasTorchRequirements(const Python &python)
{
    // Requires-Dist: typing-extensions>=4.10.0
    const QStringList names = listedInMetadata(python, u"METADATA"_s, uR"(^Requires-Dist: *([\w.-]+)[^;\n]*$)"_s);
    return std::ranges::all_of(
        names, [&](const QString &name) { return python.packages.contains(normalisedPackageName(name)); });
}

/// What torch._C._cuda_getArchFlags() returns is a text in this library. Empty unless it holds exactly one such text.
QStringList compiledArchitectureCodes(const Torch &torch)
{
    static const QRegularExpression codes(uR"(\Asm_\d+[a-z]?( (sm|compute)_\d+[a-z]?)*\z)"_s);
    constexpr qsizetype longestList = 1000;
    QFile library((matchesUnder(torch.folder, u"lib/torch_python.dll"_s)
                   + matchesUnder(torch.folder, u"lib/libtorch_python.so"_s))
                      .value(0));
    const uchar *bytes =
        library.exists() && library.open(QIODevice::ReadOnly) ? library.map(0, library.size()) : nullptr;
    const QByteArrayView content(bytes, bytes ? library.size() : 0);
    QStringList lists;
    for (qsizetype at = 0; (at = content.indexOf("sm_", at)) >= 0;) {
        const size_t length = qstrnlen(content.data() + at, size_t(std::min(content.size() - at, longestList)));
        if (at == 0 || !QChar::isLetter(uchar(content[at - 1])))
            lists << QString::fromLatin1(content.sliced(at, qsizetype(length)));
        at += qsizetype(length);
    }
    lists = lists.filter(codes);
    return lists.size() == 1 ? lists.first().split(u' ') : QStringList();
}

} // namespace

QStringList builtArchitectures(const QStringList &codes)
{
    QStringList architectures;
    for (const QString &code : codes) {
        const QString architecture = architectureOf(code);
        const bool ptx = code.startsWith(u"compute_");
        if (architecture.isEmpty() || architectures.contains(architecture + u"+PTX"_s))
            continue;
        architectures.removeAll(architecture);
        architectures << (ptx ? architecture + u"+PTX"_s : architecture);
    }
    return architectures;
}

bool vouchForTorch(const Prober &prober, Python &python)
{
    Torch &torch = python.torch;
    if (!torch.cuda || !hasTorchLibraries(python) || !hasTorchRequirements(python)
        || (prober.host().windows && prober.places("vcRuntime").isEmpty()))
        return false;
    if (torch.cuda->isEmpty())
        return true;
    torch.architectures = builtArchitectures(compiledArchitectureCodes(torch));
    return !torch.architectures.isEmpty();
}

} // namespace tw
