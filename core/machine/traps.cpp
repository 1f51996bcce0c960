#include "core/machine/traps.h"

#include "core/base/text.h"

namespace tw {
namespace {

template<typename Owner>
using TrapFields = QMap<QString, std::optional<bool> Owner::*>;

TrapFields<Torch> trapFieldsOf(const Torch & /*torch*/)
{
    return {{u"smallParameter"_s, &Torch::hasSmallParameter}, {u"autogradBranch"_s, &Torch::exposesAutogradBranch}};
}

TrapFields<CudaToolkit> trapFieldsOf(const CudaToolkit & /*toolkit*/)
{
    return {{u"strictPreprocessor"_s, &CudaToolkit::rejectsTraditionalPreprocessor}};
}

template<typename Owner>
QMap<QString, bool> readTraps(const Owner &owner)
{
    QMap<QString, bool> traps = owner.traps;
    const TrapFields<Owner> fields = trapFieldsOf(owner);
    for (const auto &[id, field] : fields.asKeyValueRange()) {
        if (const std::optional<bool> present = owner.*field)
            traps.insert(id, *present);
    }
    return traps;
}

template<typename Owner>
void writeTraps(Owner &owner, const QMap<QString, bool> &traps)
{
    owner.traps = traps;
    const TrapFields<Owner> fields = trapFieldsOf(owner);
    for (const auto &[id, field] : fields.asKeyValueRange())
        owner.*field = traps.contains(id) ? std::optional(traps.value(id)) : std::nullopt;
}

} // namespace

QMap<QString, bool> trapsOf(const Torch &torch)
{
    return readTraps(torch);
}

QMap<QString, bool> trapsOf(const CudaToolkit &toolkit)
{
    return readTraps(toolkit);
}

void setTraps(Torch &torch, const QMap<QString, bool> &traps)
{
    writeTraps(torch, traps);
}

void setTraps(CudaToolkit &toolkit, const QMap<QString, bool> &traps)
{
    writeTraps(toolkit, traps);
}

} // namespace tw
