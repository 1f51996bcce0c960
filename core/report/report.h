#pragma once

#include "core/base/task.h"
#include "core/build/record.h"
#include "core/knowledge/knowledge.h"

#include <QUrl>

namespace tw {

/// What a report tells, before redaction.
struct Report
{
    std::optional<BuildRecord> build;
    std::optional<Machine> machine;
    Diagnosis diagnosis;
    QString log;     ///< The path of the log; may be empty.
    QString symptom; ///< For a report without a log: the guide's id.
    bool aboutTorchwright = false;
    QStringList hiddenWords; ///< The user's own, which go wherever they stand.
};

Report reportOfBuild(const BuildRecord &record);

/// A report about Torchwright itself: its version, the system and its own log. Nothing is read until it is rendered.
Report reportOfTorchwright();

enum class ReportFormat { Markdown, Html, Json };

/// By the ending of their files.
QMap<QString, ReportFormat> reportFormats();

struct ReportOptions
{
    ReportFormat format = ReportFormat::Markdown;
    /// Holds the whole log instead of the lines around the evidence. Markdown stays under 65,000 characters and
    /// the other formats under 32 MB of log, by leaving out a marked middle part.
    bool fullLog = false;
    bool english = true; ///< Otherwise in the user's language.
};

/// Exactly what will be shared. Names, home folders, addresses and secrets in known forms are removed.
Result<QString> renderReport(const Report &report, const ReportOptions &options, const Knowledge &knowledge,
                             const Task &task = {});

/// Writes the report's whole log, redacted like the report, to attach beside it.
Status saveLogOfReport(const Report &report, const QString &target, const Knowledge &knowledge, const Task &task = {});

/// The same for any log in UTF-8, by the built-in patterns.
Status saveRedactedLog(const QString &log, const QString &target, const Task &task = {});

/// The package's new-issue page with the title filled in; invalid when the package is unknown.
QUrl newIssueUrl(const Report &report, const Knowledge &knowledge);

/// Diagnoses a file that is a log, or a report that someone made in any format. The result's `log` is the file
/// that the evidence's line numbers refer to: for a report, its log, unpacked into `scratchFolder`.
Result<Report> openLogOrReport(const QString &path, const QString &scratchFolder, const Knowledge &knowledge,
                               const Facts &known = {}, const Task &task = {});

} // namespace tw
