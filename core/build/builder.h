#pragma once

#include "core/base/task.h"
#include "core/build/record.h"
#include "core/fix/fix.h"
#include "core/knowledge/knowledge.h"
#include "core/machine/detect.h"
#include "core/store/settings.h"

namespace tw {

struct BuildRequest
{
    QString source; ///< A recipe id, a folder, an archive or a git URL.
    QString python;
    Choices choices;
    QStringList fixes;    ///< Applied first. The user has seen and agreed to each.
    bool autoFix = false; ///< After a failure, go on with fixes that change nothing on disk, each at most once.
    bool install = true;
    bool askPublishers = false; ///< The user agreed to look online for a ready wheel.
    QString continues;          ///< The id of a failed build that this adds attempts to.
};

struct BuildProgress
{
    Stage stage = Stage::Detect;
    QString activity;
    qint64 done = 0;       ///< Files while compiling, bytes while downloading.
    qint64 total = 0;      ///< 0 when unknown.
    int secondsLeft = -1;  ///< -1 when unknown.
    qint64 memoryUsed = 0; ///< Bytes, for the whole machine.
    qint64 memoryTotal = 0;
};

/// Every callback is optional, and runs on the build's thread.
struct BuildObserver
{
    Cancellation cancellation;
    /// A fix is about to be applied.
    std::function<void(const FixInfo &, const FixPreview &)> onFix;
    /// An attempt begins; its log file exists and grows from now on.
    std::function<void(const BuildRecord &)> onAttempt;
    std::function<void(const BuildProgress &)> onProgress;
    /// Whole UTF-8 lines that were just added to the log file.
    std::function<void(const QByteArray &)> onLog;
    /// The live log shows a cause, or another one than before.
    std::function<void(const Diagnosis &)> onCause;
};

/// The whole loop: detect, plan, build, install, verify; diagnose, fix and retry. An error means that no build
/// began. A build that began gives its saved record, however it ended; unless it succeeded, the installed packages
/// are as they were.
Result<BuildRecord> runBuild(const BuildRequest &request, const Knowledge &knowledge,
                             const BuildObserver &observer = {});

/// The request with the folders that `choices` and `settings` point to.
DetectRequest detectRequestFor(const QString &python, const Settings &settings, const Choices &choices = {});

/// Detects the machine with that request and the stored settings.
Result<Machine> detectFor(const QString &python, const Choices &choices = {}, const Task &task = {});

/// Where no GPU can be asked and none is chosen, the caller's TORCH_CUDA_ARCH_LIST stands in.
Choices withCallersArchitectures(Choices choices, const Machine &machine);

/// The request behind "Fix and retry". With an empty `fix` it only retries.
BuildRequest retryRequest(const BuildRecord &record, const QString &fix);

/// The request that builds the same package again for today's machine.
BuildRequest rebuildRequest(const BuildRecord &record);

} // namespace tw
