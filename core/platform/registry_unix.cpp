#include "core/platform/registry.h"

namespace tw {
namespace {

class EmptyRegistry : public Registry
{
public:
    QStringList subkeys(const QString & /*key*/) const override { return {}; }
    QString value(const QString & /*key*/, const QString & /*name*/) const override { return {}; }
};

} // namespace

std::shared_ptr<const Registry> systemRegistry()
{
    return std::make_shared<EmptyRegistry>();
}

} // namespace tw
