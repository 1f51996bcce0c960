#pragma once

#include "core/base/task.h"
#include "core/build/record.h"
#include "core/build/request.h"
#include "core/fix/offers.h"
#include "core/knowledge/knowledge.h"
#include "core/machine/detect.h"
#include "core/store/settings.h"

namespace tw {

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
Result<Machine> detectFor(const Knowledge &knowledge, const QString &python, const Choices &choices = {},
                          const Task &task = {});
/// The same, with the built-in knowledge.
Result<Machine> detectFor(const QString &python, const Choices &choices = {}, const Task &task = {});

/// The same, quickly: what torch's files say is believed, unless they give a reason for doubt.
Result<Machine> detectWithoutImports(const Knowledge &knowledge, const QString &python, const Task &task = {});

/// The machine as a build of this request sees it.
Result<Machine> detectForBuild(const Knowledge &knowledge, const BuildRequest &request, const Task &task = {});

/// The request that adds an attempt to a build, with its source, its latest choices and its consents. It first
/// applies the fix of that id, unless `fix` is empty.
BuildRequest retryRequest(const BuildRecord &record, const QString &fix);

/// The request behind "Fix and retry": it applies exactly this offer, which must have a preview.
BuildRequest retryWithOffer(const BuildRecord &record, const FixOffer &offer);

/// The request that builds the same package again for today's machine, with the same consents.
BuildRequest rebuildRequest(const BuildRecord &record);

/// Adds what the settings allow for every build.
BuildRequest withStandingConsents(BuildRequest request, const Settings &settings);

} // namespace tw
