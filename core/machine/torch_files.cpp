#include "core/base/text.h"
#include "core/machine/probes.h"
#include "core/machine/traps.h"

#include <QRegularExpression>

namespace tw {
namespace {

void readVersionFile(Python &python)
{
    const QString text = sourceText(python.torch.folder + u"/version.py"_s);
    // cuda: Optional[str] = '12.9'
    const auto assigned = [&](const QString &name) {
        return firstCapture(u'^' + name + uR"(\s*(?::[^=\n]*)?=\s*['"]?([^'"\s]+))"_s, text);
    };
    // The metadata of PyPI's wheels lacks the "+cu128" that this file has.
    if (const QString version = assigned(u"__version__"_s); isVersionText(version))
        python.packages.insert(u"torch"_s, version);
    if (const QString cuda = assigned(u"cuda"_s); cuda == u"None" || isVersionText(cuda))
        python.torch.cuda = cuda == u"None" ? QString() : cuda;
    python.torch.commit = firstCapture(u"^([0-9a-f]{7,})$"_s, assigned(u"git_version"_s));
}

void readExtensionScript(Torch &torch)
{
    const QString text = sourceText(torch.folder + u"/utils/cpp_extension.py"_s);
    static const QRegularExpression quoted(uR"(['"](\d+\.\d+[a-z]?)['"])"_s);
    const QString list = firstCapture(uR"(^\s*supported_arches\s*=\s*\[([^\]]*)\])"_s, text);
    for (const QRegularExpressionMatch &match : quoted.globalMatch(list))
        torch.knownArchitectures << match.captured(1);
    // The examples in its docstrings name newer standards than it passes.
    torch.cxxStandard = firstCapture(uR"(^\s*cpp_flag\s*=.*c\+\+(\d\d))"_s, text).toInt();
    if (torch.cxxStandard == 0)
        torch.cxxStandard = firstCapture(uR"(^\s*\w*cflags\b.*std[=:]c\+\+(\d\d))"_s, text).toInt();
    const QString arguments = firstCapture(uR"(^\s*command\s*=\s*\[\s*['"]ninja['"]([^\]]*)\])"_s, text);
    if (!arguments.isNull())
        torch.ninjaCommandEdited = arguments.contains(u"-version");
}

void readTorchHeaders(const Prober &prober, Python &python)
{
    Torch &torch = python.torch;
    // conda's torch has an include folder too, but its own headers lie in the environment's.
    for (const QString &folder :
         {torch.folder + u"/include"_s, python.prefix + u"/include"_s, python.prefix + u"/Library/include"_s,
          python.basePrefix + u"/include"_s, python.basePrefix + u"/Library/include"_s}) {
        if (torch.includeFolder.isEmpty() && QFileInfo::exists(folder + u"/c10"_s))
            torch.includeFolder = folder;
    }
    if (torch.includeFolder.isEmpty())
        return;
    const auto header = [&](const QString &name) { return sourceText(torch.includeFolder + u'/' + name); };
    setTraps(torch, prober.findTraps(HeaderTrap::Owner::Torch, header));
}

} // namespace

void readTorchFiles(const Prober &prober, Python &python)
{
    readVersionFile(python);
    readExtensionScript(python.torch);
    readTorchHeaders(prober, python);
}

} // namespace tw
