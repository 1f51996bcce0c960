#pragma once

#include "core/knowledge/recipe.h"

namespace tw {

/// A file in guides/: the way from a symptom to its cause. Its texts are English. docs/knowledge.md describes the
/// fields.
struct Guide
{
    struct Answer
    {
        QString id;
        QString text;
        QString next;
    };

    struct Step
    {
        enum class Kind { Probe, Question, Conclusion };

        Kind kind = Kind::Conclusion;
        QString text;          ///< What was checked, the question, or the conclusion.
        QStringList parts;     ///< Probe: the parts of Check my setup to look at.
        QList<Answer> answers; ///< Question.
        Conditions when;       ///< Conclusion: unless these hold, the guide goes on.
        QString cause;         ///< Conclusion; may be empty.
        bool wantsLog = false; ///< Conclusion.
        QString next;          ///< After a probe that found nothing, or a conclusion that does not hold.
    };

    int order = 0;
    QString title;
    QString description;
    QString firstStep;
    QMap<QString, Step> steps; ///< Each `next` names one of these, and no way leads in a circle.
};

/// Records each fault in the reader.
Guide readGuide(const JsonReader &reader);

} // namespace tw
