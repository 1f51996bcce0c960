#include "core/base/result.h"

#include "core/base/language.h"
#include "core/base/logging.h"

#include <QFileInfo>

namespace tw {
namespace {

Error errorOf(Error::Kind kind, const Sentence &message, const Sentence &nextStep)
{
    const QString messageText = message.text();
    const QString nextStepText = nextStep.text();
    return {.kind = kind,
            .message = messageText,
            .nextStep = nextStepText,
            .messageSource = message,
            .nextStepSource = nextStep,
            .messageAsMade = messageText,
            .nextStepAsMade = nextStepText};
}

/// A caller may have changed the text since it was made from `source`.
Sentence sentenceBehind(const QString &text, const QString &asMade, const Sentence &source)
{
    const bool unchanged = (!text.isEmpty() && text == asMade) || text == source.text();
    return unchanged ? source : text;
}

QString englishTextOf(const Error &error)
{
    const EnglishScope english;
    return error.messageSentence().text();
}

} // namespace

QString Error::text() const
{
    return nextStep.isEmpty() ? message : message + u' ' + nextStep;
}

Sentence Error::messageSentence() const
{
    return sentenceBehind(message, messageAsMade, messageSource);
}

Sentence Error::nextStepSentence() const
{
    return sentenceBehind(nextStep, nextStepAsMade, nextStepSource);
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

void logDroppedError(const Error &error, CodePlace place)
{
    if (error.kind == Error::Kind::Cancelled)
        return;
    qCWarning(errorLog).noquote() << u"Dropped at %1:%2: %3"_s.arg(QFileInfo(QString::fromUtf8(place.file)).fileName(),
                                                                   QString::number(place.line), englishTextOf(error));
}

void logShownError(const Error &error)
{
    if (error.kind == Error::Kind::Failed)
        qCWarning(errorLog).noquote() << "Shown:" << englishTextOf(error);
    else
        qCDebug(errorLog).noquote() << "Shown:" << englishTextOf(error);
}

} // namespace tw
