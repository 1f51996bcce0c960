#include "core/platform/result.h"

#include "core/platform/text.h"

namespace tw {

QString Error::text() const
{
    return nextStep.isEmpty() ? message : message + u' ' + nextStep;
}

Error badInput(const QString &message, const QString &nextStep)
{
    return {Error::Kind::BadInput, message, nextStep};
}

Error failure(const QString &message, const QString &nextStep)
{
    return {Error::Kind::Failed, message, nextStep};
}

Error cancelled()
{
    return {Error::Kind::Cancelled, Tr::tr("Cancelled."), {}};
}

} // namespace tw
