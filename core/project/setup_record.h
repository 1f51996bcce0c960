#pragma once

#include "core/project/setup.h"

#include <QDateTime>

namespace tw {

/// What is kept of the last run for one target and Python, so that the next can go on from there.
struct SetupRecord
{
    SetupRequest request;
    QString name;
    QDateTime time;
    QString changeGroup;
    bool isFinished = false;
    bool hadChanges = false;
    QStringList ticked;                ///< Items' ids.
    QMap<QString, QString> failedWith; ///< The id of each failed build, by its item's.

    bool wasUndone() const;
};

Status saveSetupRecord(const Setup &setup, bool isFinished);

/// Nothing if that target has not been set up with that Python.
std::optional<SetupRecord> lastSetupOf(const QString &target, const QString &python);

/// Those that failed or were interrupted and have not been undone, newest first.
QList<SetupRecord> unfinishedSetups();

/// Where the output of the last test of loading is kept.
QString loadingLogOf(const Setup &setup);

bool hasAppliedChanges(const QString &changeGroup);

/// The document of `setup --json`.
Json setupToJson(const Setup &setup, const Knowledge &knowledge);

} // namespace tw
