#pragma once

#include "core/build/proof.h"
#include "core/build/source_fetcher.h"

namespace tw {

struct PublishedWheel;

/// Carries out one plan: the state machine from Stage::Plan to Stage::Done. It fills in the record's last attempt,
/// and saves the record at every stage. Where the fetched source calls for another plan, it goes on with that one.
class AttemptRunner
{
public:
    struct Options
    {
        bool install = true;
        bool askPublishers = false;
        bool rerunVerbose = false;
    };

    AttemptRunner(const Plan &plan, Options options, BuildRecord &record, BuildLog &log);

    void run();

private:
    /// Each stage gives the next one, or what ends the attempt.
    using Next = std::variant<Stage, Setback>;

    void runFrom(Next next);
    Next step(Stage stage);
    Next begin();
    Next findWheel();
    Next startFromSource();
    Next fetch();
    Result<Plan> planForFetchedSource();
    Next afterFetch();
    Next trial();
    Next compile();
    Next install();
    Next verify();

    Stage stageAfterWheel() const { return m_options.install ? Stage::Install : Stage::Done; }
    bool wouldMakeWheelOf(const BuildRecord &earlier, const QString &revision) const;
    Status takeGivenWheel();
    bool takeEarlierWheel();
    bool takeWheelOfLastAttempt();
    Result<bool> takeIndexWheel();
    /// False when no publisher has a wheel that fits; an error when one has, and it cannot be fetched.
    Result<bool> takePublishedWheel();
    Result<bool> takeWheelOfPublisher(const PublishedWheel &wheel);
    Status keepWheel(const QString &file, const QString &origin);
    Status prepareWorkFolder();
    Status dropStaleObjects();
    StepResult rerunFailedCommand(const QProcessEnvironment &environment);
    StepResult testInstalled();
    void end(const std::optional<Setback> &setback);
    void tell(const Sentence &note);
    Attempt &attempt() const { return m_record.attempts.last(); }

    const Plan &m_plan;
    Options m_options;
    BuildRecord &m_record;
    BuildLog &m_log;
    SourceFetcher m_fetcher;
    CompiledPackage m_package;
    bool m_expectsKernels = false;
    bool m_compiled = false;
    bool m_hasSource = true;        ///< Whether compiling is left to try when a ready wheel fails.
    std::optional<Plan> m_nextPlan; ///< What the fetched source calls for, if that is not `m_plan`.
    bool m_sourceIsExamined = false;
};

} // namespace tw
