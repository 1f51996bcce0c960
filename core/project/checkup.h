#pragma once

#include "core/base/task.h"
#include "core/build/record.h"
#include "core/knowledge/knowledge.h"

namespace tw {

enum class Health { Good, Warning, Bad };

/// "good", "warning" or "bad".
QString healthId(Health health);

/// One line of Check my setup.
struct CheckLine
{
    QString part;  ///< "python", "torch", "gpu", "cuda", "compiler", "tools", "disk", "trial" or "extension".
    QString label; ///< That part's or extension's name, for the user.
    Health health = Health::Good;
    QString text;
    Diagnosis diagnosis; ///< Why it is not good, where a cause is known; offerFixes() gives its fixes.
    QString build;       ///< The id of the recorded build that installed this extension, for rebuildRequest().
    QStringList changed; ///< What differs from that build's day: "torch was 2.9.1, and is now 2.10.0".
    QString reason;      ///< What `diagnosis` comes to, in a sentence or two, where `text` does not say it.
    QString source;      ///< What the wizard is to open with, to replace this extension.
};

struct CheckRequest
{
    bool trial = false;      ///< Compile, link and import one small CUDA file; cached per combination.
    bool extensions = false; ///< Import each compiled torch extension in a process of its own.
};

struct Checkup
{
    QList<CheckLine> lines;
    QStringList rebuild; ///< The ids of the builds that "Rebuild all" repeats.
    /// The way back, when torch changed under a broken build: the finding whose fix restores the old torch.
    std::optional<Finding> wayBack;

    Health health() const;
};

/// Judges the machine, with its first Python. It fails only when cancelled.
Result<Checkup> checkSetup(const Machine &machine, const CheckRequest &request, const Knowledge &knowledge,
                           const Task &task = {});

} // namespace tw
