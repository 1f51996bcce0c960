#pragma once

#include "core/base/result.h"

namespace tw {

QString defaultDataFolder();

/// `TORCHWRIGHT_HOME`, which wins over any choice; empty when it is not set.
QString forcedDataFolder();

/// The data folder of a program that starts now: the forced one, else the one that location.json in the default place
/// names, else the default place. A running program keeps its own, which is dataPath().
QString nextDataFolder();

/// Why location.json is disregarded, or that the folder which it names is gone.
Status checkDataFolder();

/// The data folder for what the user picked: the default place for an empty text, and a folder `Torchwright` inside
/// one that holds other things. Nothing is written.
Result<QString> dataFolderFor(const QString &picked);

/// What comes of using `folder` instead of the present one, for the user.
QString dataFolderConsequence(const QString &folder);

/// Makes it the data folder from the next start on. It gets a copy of each file of settings that it lacks.
Status chooseDataFolder(const QString &folder);

} // namespace tw
