#pragma once

#include "core/project/checkup.h"

namespace tw {

/// A guide, in the user's language.
struct Symptom
{
    QString id;
    QString title;
    QString description;
};

QList<Symptom> listSymptoms(const Knowledge &knowledge);
/// The built-in ones.
QList<Symptom> listSymptoms();

struct GuideQuestion
{
    struct Answer
    {
        QString id;
        QString text;
    };

    QString id;
    QString text;
    QList<Answer> answers;
};

/// Where a guide stands: a question to ask, or its end.
struct GuideStep
{
    QStringList checked; ///< What the probes answered on the way here, so that the user was not asked.
    std::optional<GuideQuestion> question;
    QString conclusion;
    Diagnosis diagnosis;   ///< At an end: the cause. When empty, what is left is a report.
    bool wantsLog = false; ///< At an end: the next thing to do is to paste a log.
};

/// Walks a guide from its start with the user's answers so far, by question id. Pure.
Result<GuideStep> walkGuide(const Knowledge &knowledge, const QString &symptom, const Machine &machine,
                            const Checkup &checkup, const QMap<QString, QString> &answers);
/// The same with the built-in knowledge.
Result<GuideStep> walkGuide(const QString &symptom, const Machine &machine, const Checkup &checkup,
                            const QMap<QString, QString> &answers);

} // namespace tw
