#pragma once

#include "core/base/sentence.h"
#include "core/base/task.h"
#include "core/plan/plan.h"

#include <QUrl>

namespace tw {

/// A published wheel that matches the plan's Python, torch, CUDA and GPU exactly.
struct PublishedWheel
{
    QString fileName;
    QUrl url;
    QString publisher; ///< Who published it, for the user to see.
    QString sha256;    ///< Empty where the publisher gives none.
    qint64 size = 0;
    QString uploadedOn;     ///< "2026-01-24"; empty where the publisher does not say.
    QString requiresPython; ///< ">=3.9"; likewise.
};

struct WheelSearch
{
    std::optional<PublishedWheel> wheel;
    QStringList notes;             ///< For each publisher without a match, why: offline, rate-limited, none that fits.
    QList<Sentence> noteSources;   ///< What each of `notes` was made from.
    qsizetype publishersAsked = 0; ///< From the first of the plan's, up to the one that has the wheel.
};

/// The publishers that findPublishedWheel() would ask, so that the user can agree first.
QStringList wheelPublishers(const Plan &plan);

/// Asks the plan's publishers in order. No failure is an error: the build goes on from source.
WheelSearch findPublishedWheel(const Plan &plan, const Task &task);

struct WheelDownload
{
    QString path;   ///< Empty if the publisher's server lacks the file that it lists, or gives another.
    Sentence fault; ///< Which of the two.
};

/// Downloads the wheel into `folder`. A broken connection is tried again, and what has arrived is kept under the data
/// folder's downloads for the next build. After an error the build is to end, and not to compile: the next step lets
/// the user choose.
Result<WheelDownload> downloadPublishedWheel(const PublishedWheel &wheel, const Plan &plan, const QString &folder,
                                             const Task &task);

/// The source archive of a PyPI project; an empty version means the newest.
Result<PublishedWheel> findSourceArchive(const QString &project, const QString &version, const Task &task);

} // namespace tw
