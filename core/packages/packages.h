#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/machine/machine.h"

namespace tw {

struct WheelInstall
{
    Python python;
    QStringList wheels;
    QString fix = QStringLiteral("install"); ///< For the journal.
    QString title;
    bool mayReplaceTorch = false; ///< Only after the user chose exactly that.
    QString group;                ///< For Change::group.
    Sentence titleSource;         ///< What `title` was made from.
    bool provisional = false;     ///< For Change::provisional.
};

/// Installs wheels without their dependencies, as one journalled change whose undo brings back the exact packages
/// that they replaced. Gives the change's id. After a failure, a cancel or a kill, the environment is as it was.
Result<QString> installWheels(const WheelInstall &install, const Task &task = {});

} // namespace tw
