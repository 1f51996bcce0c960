#pragma once

#include "core/build/request.h"
#include "core/knowledge/finding.h"
#include "core/machine/machine.h"
#include "core/plan/choices.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace tw {

/// The BuildRecord::wheelOrigin of a wheel that the user gave as a file.
constexpr QLatin1StringView givenWheelOrigin("given-file");

/// The states of a build, in order. One attempt goes through those that it needs.
enum class Stage { Detect, Fix, Plan, FindWheel, Fetch, Trial, Compile, Install, Verify, Done };

QString stageId(Stage stage);
QString stageLabel(Stage stage);

/// One try at a build.
struct Attempt
{
    QStringList fixes;   ///< The ids of the fixes applied just before it.
    QStringList changes; ///< The journal's ids of what those changed on disk.
    Choices choices;
    QString cuda; ///< The version of the toolkit used.
    QString cudaFolder;
    QString compiler; ///< "MSVC 14.44.35207", "gcc 12.2.0"
    QString msvc;
    QString ref;
    QStringList architectures;
    int jobs = 0;
    QStringList precautions; ///< Cause ids.
    QMap<QString, QString> environment;
    QStringList commands;        ///< For reading only.
    QString log;                 ///< The path of its whole log, in UTF-8.
    Stage stage = Stage::Detect; ///< Where it ended.
    Diagnosis diagnosis;
    std::optional<Error> error;    ///< A failure that no cause describes, such as an unreachable URL.
    QList<AgreedFix> appliedFixes; ///< `fixes`, with their values and previews.
};

struct BuildRecord
{
    enum class Outcome { Running, Succeeded, Failed, Blocked, Cancelled, Interrupted };
    enum class Proof { None, Imported, RanOnGpu };

    QString id;
    QString source; ///< A recipe id, an absolute path or a URL.
    QString recipe;
    QString name; ///< The package, as the user knows it.
    QString issuesUrl;
    QDateTime started;
    qint64 seconds = 0;
    Machine machine; ///< Its first Python is the build's.
    QList<Attempt> attempts;
    Outcome outcome = Outcome::Running;
    Proof proof = Proof::None;
    QString commit; ///< The git commit, or a hash of the source's files.
    QString wheel;
    QString wheelOrigin; ///< "built", "earlier-build", "given-file" or the publisher's name.
    QString wheelKey;    ///< Stands for all that the wheel depends on, so that a later build can reuse it.
    QString wheelSha256;
    QString distribution;
    QStringList modules;
    QString installChange; ///< The journal's id of the installation; empty when nothing is installed.
    QString workFolder;
    QStringList notes;
    QList<Sentence> noteSources; ///< What `notes` were made from.
    BuildRequest request;        ///< The latest one that added attempts.
    QStringList sourceVariables; ///< The variablesNamedIn() its source, whose values are part of `wheelKey`.
    /// The wheel's requirements that the Python lacked, or had in a version that does not fit: "addict", "numpy<2".
    QStringList missingRequirements;
    QStringList inPlaceFiles; ///< What a build in place put into the source's folder, as `installChange`.
    QString importProblem;    ///< The error of a package in place whose compiled files load, and whose Python fails.

    void addNote(const Sentence &note);
    bool succeeded() const { return outcome == Outcome::Succeeded; }
    /// It succeeded, and nothing is known to stand between the package and its use.
    bool ready() const { return succeeded() && missingRequirements.isEmpty() && importProblem.isEmpty(); }
    bool hasPublishedWheel() const;
    /// Who published the wheel; empty for one that was built here or given as a file.
    QString publisher() const;
    /// An empty one before the first attempt.
    Attempt lastAttempt() const { return attempts.value(attempts.size() - 1); }
    /// The last attempt's.
    Diagnosis diagnosis() const;
    /// The ids of all fixes applied so far, in order.
    QStringList fixesTried() const;
};

QString outcomeId(BuildRecord::Outcome outcome);
QString outcomeLabel(BuildRecord::Outcome outcome);

/// One sentence on how the build ended: "Installed. It imports; not tested on a GPU."
QString buildSummary(const BuildRecord &record);

/// The same with Torchwright's own sentences worded anew, such as for an English report of a German build.
BuildRecord inCurrentLanguage(BuildRecord record);
Diagnosis inCurrentLanguage(Diagnosis diagnosis);

struct BuildHistory
{
    QList<BuildRecord> builds; ///< Newest first.
    QStringList problems;      ///< Names each damaged or newer record, which is kept.
};

BuildHistory listBuilds();

/// An empty id means the newest build. Its texts are in the language of the moment.
Result<BuildRecord> loadBuild(const QString &id);
Status saveBuild(const BuildRecord &record);

/// The document for `--json` and reports, with plain texts. The stored form is another.
Json buildToJson(const BuildRecord &record);

/// The folder that holds a build's record, logs and wheel.
QString buildFolder(const QString &id);

/// Marks a build as running, to this and every other copy of Torchwright, for as long as the lock lives.
/// Null when it is running already.
std::unique_ptr<QLockFile> claimBuild(const QString &id);

} // namespace tw
