#include "core/platform/signature.h"

namespace tw {

QString trustedSignerOf(const QString &)
{
    return {};
}

} // namespace tw
