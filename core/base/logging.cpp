#include "core/base/logging.h"

namespace tw {

// The last argument is the least level that is on by default.
Q_LOGGING_CATEGORY(appLog, "torchwright.app", QtFatalMsg)
Q_LOGGING_CATEGORY(processLog, "torchwright.process", QtFatalMsg)
Q_LOGGING_CATEGORY(downloadLog, "torchwright.download", QtFatalMsg)
Q_LOGGING_CATEGORY(storeLog, "torchwright.store", QtFatalMsg)
Q_LOGGING_CATEGORY(errorLog, "torchwright.error", QtFatalMsg)

} // namespace tw
