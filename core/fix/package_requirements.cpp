#include "core/fix/package_requirements.h"

#include "core/base/json.h"
#include "core/base/package_name.h"
#include "core/fix/package_order.h"
#include "core/packages/suppliers.h"
#include "core/plan/requirement.h"
#include "core/plan/torch_needs.h"
#include "core/plan/triton_fit.h"
#include "core/source/install_line.h"
#include "core/source/package_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype mostRequirements = 500;

struct RequirementLine
{
    QString package; ///< Normalised.
    QString extras;  ///< "[jupyter]"
    QString bounds;  ///< ">=13,<14"
    QString marker;  ///< "; os_name == 'nt'"
    bool hasAddress = false;

    QString text() const { return package + extras + bounds + marker; }
};

/// The line goes to pip, so it must be no option, path or archive. pip gives the bounds and the marker their meaning.
Result<RequirementLine> readRequirementLine(const QString &line)
{
    // demo-1.0.tar.gz
    static const QRegularExpression archive(uR"((?i)\.(whl|zip|tar|t[gbxl]z|gz|bz2|xz|lz|lzma)\z)"_s);
    // os_name == 'nt' and python_version < "3.12"
    static const QRegularExpression plainMarker(uR"(\A[\w.'"()<>=!~, -]*\z)"_s);
    const std::optional<NamedPackage> named = readRequirement(line.simplified());
    if (!named || (named->version + named->bounds).contains(archive) || named->name.contains(archive)
        || !named->marker.contains(plainMarker)) {
        return badInput(Tr::sentence("\"%1\" is not a requirement.").arg(line.trimmed().left(200)),
                        Tr::sentence("Give one on each line, such as: numpy>=1.24"));
    }
    // "===" compares the text, so that 1.0 is not 1.0.0 or 1.0+cpu.
    const QString exactly = line.section(u';', 0, 0).contains(u"===") ? u"==="_s : u"=="_s;
    return RequirementLine{.package = normalisedPackageName(named->name),
                           .extras = QString(named->extras).remove(u' '),
                           .bounds = named->version.isEmpty() ? named->bounds : exactly + named->version,
                           .marker = named->marker.isEmpty() ? QString() : u"; "_s + named->marker,
                           .hasAddress = !named->url.isEmpty()};
}

/// Sorts requirements into those for pip's usual index, those for PyTorch's, and those that are left out.
class RequirementSorter : public SortedRequirements
{
public:
    explicit RequirementSorter(const FixContext &context)
        : m_context(context), m_python(context.machine.pythons.value(0))
    {}

    void add(RequirementLine line)
    {
        if (line.package == u"triton" && m_context.machine.os == u"windows")
            line.package = u"triton-windows"_s;
        if (isMet(line))
            return;
        if (line.package == u"torch" || line.package == u"pytorch")
            leaveOut(line, Tr::sentence("Replacing torch is a fix of its own."));
        else if (line.hasAddress)
            leaveOut(line, Tr::sentence("The project takes it from an address of its own. Build it from there."));
        else if (!checkNoNamesake(m_context.knowledge, line.package))
            leaveOut(line, Tr::sentence("On PyPI that name is another project's. See the README for its source."));
        else if (m_context.knowledge.tables().companionPackages().contains(line.package))
            addCompanion(line);
        else if (line.package == u"triton-windows")
            addTriton(line);
        else
            addWithinTorchBounds(line);
    }

private:
    bool isMet(const RequirementLine &line) const
    {
        const QString present = m_python.packages.value(line.package);
        if (present.isEmpty())
            return hasEquivalentOf(m_context.knowledge, m_python, line.package);
        // The probe found no ninja that starts, so one that is listed is installed anew.
        if (line.package == u"ninja" && !m_python.prefix.isEmpty() && m_python.ninja.isEmpty())
            return false;
        return line.extras.isEmpty() && (line.bounds.isEmpty() || meetsBounds(present, line.bounds) == Truth::Yes);
    }

    void leaveOut(const RequirementLine &line, const Sentence &reason)
    {
        leftOut << Tr::sentence("%1 is left out. %2").arg(line.package + line.bounds, reason);
    }

    /// PyPI's torchvision is for another torch, and on Windows for the CPU only.
    void addCompanion(const RequirementLine &line)
    {
        const QString torch = m_python.packages.value(u"torch"_s);
        const QString fitting = companionOf(m_context.knowledge.tables(), torch, line.package);
        const Result<QString> index = torchIndexFor(m_context.knowledge, torch);
        if (fitting.isEmpty() || m_python.packages.contains(line.package)) {
            leaveOut(line, Tr::sentence("Its version must go with your torch."));
        } else if (!index) {
            leaveOut(line, index.error().sentence());
        } else if (!companions.requirements.contains(fitting)) {
            companions.requirements << fitting;
            companions.index = *index;
            companions.guessesCompanions = companionsAreGuessed(m_context.knowledge.tables(), torch);
        }
    }

    void addTriton(RequirementLine line)
    {
        const TritonChoice triton =
            chooseTriton(m_context.knowledge.tables(), m_context.machine, m_python.packages.value(u"torch"_s));
        if (triton.versions.isEmpty() || (!triton.noWheel.isEmpty() && !triton.mayCome)) {
            leaveOut(line, Tr::sentence("No known triton-windows fits this system and torch."));
            return;
        }
        line.bounds = triton.versions;
        if (!isMet(line))
            addWithinTorchBounds(line);
    }

    void addWithinTorchBounds(RequirementLine line)
    {
        if (line.package == u"setuptools" && line.bounds.isEmpty())
            line.bounds = setuptoolsFor(m_context.knowledge.tables(), m_python).mid(line.package.size());
        const std::optional<QString> bounds =
            withinTorchBounds(m_context.knowledge.tables(), m_python, line.package, line.bounds);
        if (!bounds) {
            leaveOut(line,
                     Tr::sentence("Your torch needs %1, so this version would not work with it.")
                         .arg(line.package + torchBoundsOn(m_context.knowledge.tables(), m_python, line.package)));
            return;
        }
        line.bounds = *bounds;
        if (!order.requirements.contains(line.text()))
            order.requirements << line.text();
    }

    const FixContext &m_context;
    Python m_python;
};

} // namespace

QStringList equivalentsOf(const Knowledge &knowledge, const QString &package)
{
    for (const JsonReader &group : supplierTables(knowledge).objects("equivalentPackages")) {
        if (const QStringList names = group.strings("names"); names.contains(package))
            return names;
    }
    return {package};
}

bool hasEquivalentOf(const Knowledge &knowledge, const Python &python, const QString &package)
{
    const auto isInstalled = [&](const QString &name) { return python.packages.contains(name); };
    return !isInstalled(package) && std::ranges::any_of(equivalentsOf(knowledge, package), isInstalled);
}

Result<SortedRequirements> sortRequirements(const FixContext &context, const QStringList &lines)
{
    RequirementSorter sorted(context);
    for (const QString &text : lines) {
        const Result<RequirementLine> line = readRequirementLine(text);
        if (!line)
            return line.error();
        sorted.add(*line);
    }
    return SortedRequirements{.order = sorted.order, .companions = sorted.companions, .leftOut = sorted.leftOut};
}

Result<PreparedFix> prepareRequirements(const FixRequest &request, const QString &lines)
{
    const QStringList texts = lines.split(u'\n').filter(QRegularExpression(uR"(\S)"_s));
    if (texts.size() > mostRequirements) {
        return badInput(Tr::sentence("There are more than %1 requirements.").arg(mostRequirements),
                        Tr::sentence("Follow its steps by hand."));
    }
    const Result<SortedRequirements> sorted = sortRequirements(request.context, texts);
    if (!sorted)
        return sorted.error();
    if (!sorted->isEmpty())
        return prepareOrder(request, sorted->order, sorted->companions, sorted->leftOut);
    if (sorted->leftOut.isEmpty())
        return alreadyApplied(Tr::tr("All of these packages are already installed."));
    return failure(Sentence::joined(sorted->leftOut));
}

} // namespace tw
