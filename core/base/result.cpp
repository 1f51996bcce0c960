#include "core/base/result.h"

namespace tw {
namespace {

Error errorOf(Error::Kind kind, const Sentence &message, const Sentence &nextStep)
{
    return {.kind = kind,
            .message = message.text(),
            .nextStep = nextStep.text(),
            .messageSource = message,
            .nextStepSource = nextStep};
}

/// A caller may have changed the text since it was made from `source`.
Sentence sentenceBehind(const QString &text, const Sentence &source)
{
    return source.text() == text ? source : text;
}

} // namespace

QString Error::text() const
{
    return nextStep.isEmpty() ? message : message + u' ' + nextStep;
}

Sentence Error::messageSentence() const
{
    return sentenceBehind(message, messageSource);
}

Sentence Error::nextStepSentence() const
{
    return sentenceBehind(nextStep, nextStepSource);
}

Sentence Error::sentence() const
{
    return Sentence::joined({messageSentence(), nextStepSentence()});
}

Error badInput(const Sentence &message, const Sentence &nextStep)
{
    return errorOf(Error::Kind::BadInput, message, nextStep);
}

Error failure(const Sentence &message, const Sentence &nextStep)
{
    return errorOf(Error::Kind::Failed, message, nextStep);
}

Error badInput(const QString &message, const QString &nextStep)
{
    return errorOf(Error::Kind::BadInput, message, nextStep);
}

Error failure(const QString &message, const QString &nextStep)
{
    return errorOf(Error::Kind::Failed, message, nextStep);
}

Error cancelled()
{
    return errorOf(Error::Kind::Cancelled, Tr::sentence("Cancelled."), {});
}

} // namespace tw
