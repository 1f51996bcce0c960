#pragma once

#include "core/build/queue.h"
#include "core/project/project_place.h"

// All that a project or an application needs, as one list. docs/projects.md has the rules.

namespace tw {

enum class SetupAction { Keep, Install, Wheel, Build, BuildInPlace, Skip, Manual };

/// "keep", "install", "wheel", "build", "build-in-place", "skip" or "manual".
QString actionId(SetupAction action);
QString actionLabel(SetupAction action);

struct SetupItem
{
    enum class Outcome { NotRun, Succeeded, Failed, Waiting };

    QString name; ///< The distribution's, normalised.
    QString path; ///< The folder of a part inside the project, from the target's folder; otherwise empty.
    SetupAction work = SetupAction::Keep; ///< What is done, if it is not optional or is ticked.
    Sentence reason;
    QStringList projects; ///< Those that need it.
    bool isOptional = false;
    bool isTicked = false;
    bool isInstalled = false;   ///< In some version, which stays unless there is work.
    bool deservesALook = false; ///< It stays although a project asks for another version.
    qint64 size = 0;            ///< Of a wheel, in bytes; 0 when unknown.
    int minutes = 0;            ///< Of a build, roughly.

    QStringList requirements;  ///< To install: for pip.
    BuildRequest request;      ///< For a wheel or a build.
    QStringList addedPackages; ///< The tools that its build lacks, which are installed first.
    Diagnosis obstacles;       ///< What else on this PC stands in the way of compiling it.

    Outcome outcome = Outcome::NotRun;
    Sentence result;
    std::optional<BuildRecord> build; ///< Its latest, which may be of an earlier run.
    Recipe recipe;                    ///< What `obstacles` were found for.

    /// Its size, its time and the tools that it brings, as far as these are known.
    QStringList costs() const;
    /// "For PackA, PackB"; empty where none is known.
    QString whoNeedsIt() const;
    /// Its path, or else its name.
    QString id() const { return path.isEmpty() ? name : path; }
    void end(Outcome how, const Sentence &why);
    SetupAction action() const;
    bool isToDo() const;
    /// It stays, and there is no more to say of it. A list may fold such lines away.
    bool isPlainlyKept() const { return work == SetupAction::Keep && !deservesALook && outcome == Outcome::NotRun; }
};

/// Whether a node pack or a project's script gets through its imports.
struct LoadResult
{
    enum class State { Unknown, Loads, Fails };

    QString name;
    State state = State::Unknown;
    Diagnosis diagnosis;
    Sentence remark; ///< Set for the application itself, when it did not get through its start.

    QString label() const;
};

struct SetupRequest
{
    QString target; ///< A folder, a requirements file or a repository's address.
    QString python; ///< Empty for the one that comes with the target.
    Choices choices;
    bool askPublishers = false;
    QString into; ///< For an address: the folder in which the project's own is made.
};

class Checkout;

struct Setup
{
    SetupRequest request;
    SetupTarget target;
    Machine machine;
    QList<SetupItem> items;
    QMap<QString, QString> guards; ///< As in Survey.
    QList<Sentence> notes;
    QList<LoadResult> loads; ///< For each node pack or script.
    QString log;             ///< The file that `loads` are from; may be empty.
    /// The user agrees that the project's code is run, to see whether it loads.
    bool testsLoading = false;
    std::optional<FixOffer> ownEnvironment; ///< Where the project asks for another torch.
    /// For an address: the files that were read, which become the target's folder.
    std::shared_ptr<const Checkout> checkout;
    QString changeGroup;     ///< That of an unfinished set-up which this one goes on with, or a new one.
    bool hasChanges = false; ///< The group holds something to undo.

    bool hasWork() const;
    bool canTestLoading() const;
    /// All was done, and nothing is known to fail.
    bool succeeded() const;
    /// One sentence on where it stands.
    QString summary() const;
    /// What the user agrees to beyond the list, and with `testsLoading`.
    static QString whatComesAlong();
    QString whatTheTestRuns() const;
    /// The obstacles of all that is to be done, each once.
    Diagnosis obstacles() const;
    /// For the fixes of those: it is about the package that has the most.
    FixContext contextOfObstacles(const Knowledge &knowledge) const;
};

/// Reads the project without running any of it, and changes nothing. It goes online only for an address, and with
/// `askPublishers`.
Result<Setup> planSetup(const SetupRequest &request, const Knowledge &knowledge, const Task &task = {});

/// Ticks the optional item of that name or path.
Status tickItem(Setup &setup, const QString &name);

/// Carries out what is to do, as one group of changes. A failure stops only what needs the failed package. Given its
/// own result, it goes on from there.
Setup runSetup(Setup setup, const Knowledge &knowledge, const QueueObserver &observer = {});

/// Has each failed build to which the fix applies begin with it. `fix` is an id. `get-tools` also goes to each
/// build that is known to lack a tool.
Status retryWithFix(Setup &setup, const QString &fix, const Knowledge &knowledge);

} // namespace tw
