#pragma once

#include <QLoggingCategory>

/// The categories of Torchwright's own log. They are off until an OwnLog (core/store/own_log.h) takes their messages,
/// so a program without one prints nothing. Write messages in English, and choose the level by what happened:
///
/// - qCDebug: a step that changes nothing, such as running a probe. Alone, it causes no file to be written.
/// - qCInfo: something was written, downloaded or removed.
/// - qCWarning: something failed.
namespace tw {

Q_DECLARE_LOGGING_CATEGORY(appLog)
Q_DECLARE_LOGGING_CATEGORY(processLog)
Q_DECLARE_LOGGING_CATEGORY(downloadLog)
Q_DECLARE_LOGGING_CATEGORY(storeLog)
Q_DECLARE_LOGGING_CATEGORY(errorLog)

} // namespace tw
