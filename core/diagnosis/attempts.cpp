#include "core/diagnosis/attempts.h"

#include "core/base/package_name.h"
#include "core/diagnosis/application_log.h"
#include "core/diagnosis/subjects.h"
#include "core/knowledge/ids.h"
#include "core/log/prompts.h"

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype mostCommands = 400;
constexpr qsizetype mostAttempts = 40;

struct LoggedAttempt
{
    QString command; ///< Empty if no prompt began it.
    LineRange range;
    Diagnosis diagnosis;
    bool succeeded = false;
    bool hasOutput = false;
    QString installed; ///< pip's last line, if it ended with one.

    bool failed() const { return !diagnosis.causes.isEmpty(); }
    const Finding &cause() const { return diagnosis.causes.first(); }
};

/// Each attempt's command, by its first line.
using AttemptStarts = QMap<qint64, QString>;

LineRange rangeFrom(const AttemptStarts &starts, qint64 first, const LogParts &log)
{
    const auto next = starts.upperBound(first);
    return {.first = first, .last = next == starts.end() ? log.lines().all().last : next.key() - 1};
}

bool isAside(const QString &command, const LogSigns &signs)
{
    // set MAX_JOBS=1 && python setup.py install    cd demo; make
    static const QRegularExpression separator(uR"( *&&? *|; +)"_s);
    return std::ranges::all_of(command.split(separator, Qt::SkipEmptyParts),
                               [&](const QString &part) { return part.contains(signs.asides); });
}

AttemptStarts startsOfAttempts(const LogParts &log)
{
    const LineRange all = log.lines().all();
    AttemptStarts starts{{1, QString()}};
    // An error report's own log comes after the error that it is about.
    if (!log.marksIn(all, MarkRole::Report).isEmpty())
        return starts;
    for (const SeenMark &restart : log.marksIn(all, MarkRole::Restart))
        starts.insert(restart.line.line, {});
    for (const TypedCommand &command : typedCommands(log.lines(), mostCommands)) {
        if (!isAside(command.text, log.knowledge().data().signs))
            starts.insert(command.line, command.text);
    }
    for (const qint64 first : starts.keys()) {
        // A pack may run pip while the application starts.
        const LineRange range = rangeFrom(starts, first, log);
        const QList<SeenMark> ends = log.marksIn(range, MarkRole::Installed);
        for (const SeenMark &end : isApplicationLog(log, range) ? QList<SeenMark>() : ends) {
            if (end.line.line < range.last && all.contains(end.line.line))
                starts.insert(end.line.line + 1, {});
        }
    }
    while (starts.size() > mostAttempts)
        starts.erase(std::next(starts.begin()));
    return starts;
}

LoggedAttempt readAttempt(const LogParts &log, const QString &command, LineRange range)
{
    LoggedAttempt attempt{.command = command, .range = range};
    for (qint64 line = range.first + 1; line <= range.last && !attempt.hasOutput; ++line)
        attempt.hasOutput = !log.lines().wordsOf(line).isEmpty();
    if (isApplicationLog(log, range)) {
        attempt.diagnosis = diagnoseApplicationLog(log, range);
        attempt.succeeded = !attempt.failed() && log.diagnose(range).showsSuccess;
        return attempt;
    }
    const PartVerdict verdict = log.diagnose(range);
    attempt.diagnosis = verdict.diagnosis;
    const SeenMark end = log.marksIn({.first = range.last, .last = range.last}, MarkRole::Installed).value(0);
    attempt.installed = end.line.text;
    // pip got over it, unless it installed only other packages than the one that failed.
    const auto isOvercome = [&](const Finding &finding) {
        const QString built = finding.values.value(u"built"_s);
        return finding.decidingLine < end.line.line && (built.isEmpty() || mentionsPackage(end.line.text, built));
    };
    if (attempt.failed() && isOvercome(attempt.cause())) {
        const QList<Finding> overcome = std::exchange(attempt.diagnosis.causes, {});
        attempt.diagnosis.past = verdict.showsFailure ? overcome : QList<Finding>();
    }
    attempt.succeeded = !attempt.failed() && verdict.showsSuccess;
    return attempt;
}

/// Whether `later` installs other packages by name, as people do before they try a failed install again.
bool onlyPrepares(const LoggedAttempt &later, const LoggedAttempt &failed, const LogSigns &signs)
{
    const QString built = failed.cause().values.value(u"built"_s);
    if (const Facts &values = failed.cause().values;
        built.isEmpty()
        && (values.value(u"moduleKind"_s) == u"package" || values.value(u"moduleKind"_s) == u"compiled")) {
        return !later.installed.isEmpty()
               && !mentionsPackage(later.command + u' ' + later.installed, values.value(u"about"_s));
    }
    if (built.isEmpty() && !failed.command.contains(signs.installs))
        return false;
    if (mentionsPackage(later.command + u' ' + later.installed, built))
        return false;
    if (later.command.isEmpty())
        return !later.installed.isEmpty() && !built.isEmpty();
    const QStringList targets = failed.command.section(u" install "_s, 1).split(u' ', Qt::SkipEmptyParts);
    const auto isTriedAgain = [&](const QString &target) {
        return !target.startsWith(u'-') && mentionsPackage(later.command, requirementName(target));
    };
    return later.command.contains(signs.installs) && !later.command.contains(signs.installsFiles)
           && std::ranges::none_of(targets, isTriedAgain);
}

bool leavesBehind(const LoggedAttempt &later, const LoggedAttempt &failed, const LogSigns &signs)
{
    if (later.failed()) {
        const auto follows = [&](const Finding &finding) { return followsFromBuild(finding, failed.cause()); };
        return later.cause().id != incompleteCauseId && std::ranges::none_of(later.diagnosis.causes, follows);
    }
    // An install says so when it has succeeded.
    if (!later.command.isEmpty() && later.command == failed.command && later.hasOutput
        && !later.command.contains(signs.installs))
        return true;
    return later.succeeded && !onlyPrepares(later, failed, signs);
}

/// A module that is missing right after pip had it, in another Python.
void recogniseWrongPython(Diagnosis &diagnosis, const QList<LoggedAttempt> &attempts, const LogParts &log)
{
    const Finding missing = diagnosis.causes.value(0);
    if (missing.id != cause_id::runtimeDependencyMissing || diagnosis.pythonFolder.isEmpty())
        return;
    for (const LoggedAttempt &attempt : attempts) {
        const SeenMark python = log.marksIn(attempt.range, MarkRole::Python).value(0);
        if (!attempt.failed() && attempt.range.last < missing.decidingLine && !python.name.isEmpty()
            && python.name.compare(diagnosis.pythonFolder, Qt::CaseInsensitive) != 0
            && mentionsPackage(attempt.command, missing.values.value(u"about"_s))) {
            Finding elsewhere = missing;
            elsewhere.id = cause_id::wrongPython;
            elsewhere.confidence = Confidence::Likely;
            elsewhere.evidence.prepend(python.line);
            diagnosis.causes.first() = elsewhere;
            return;
        }
    }
}

bool isSameFailure(const Finding &one, const Finding &other)
{
    return one.id == other.id && subjectLabel(one) == subjectLabel(other)
           && (namesACause(one) || one.evidence.value(0).text == other.evidence.value(0).text);
}

/// What still goes wrong is not past, and what went wrong twice is told once.
QList<Finding> trulyPast(const QList<Finding> &past, const QList<Finding> &causes)
{
    QList<Finding> kept;
    for (const Finding &finding : past) {
        const auto isIt = [&](const Finding &other) { return isSameFailure(finding, other); };
        if (finding.id != incompleteCauseId && std::ranges::none_of(causes + kept, isIt))
            kept << finding;
    }
    return kept;
}

} // namespace

Diagnosis diagnoseAttempts(const LogParts &log)
{
    const AttemptStarts starts = startsOfAttempts(log);
    QList<LoggedAttempt> attempts;
    QList<LoggedAttempt> open;
    QList<Finding> past;
    for (const auto &[first, command] : starts.asKeyValueRange()) {
        const LoggedAttempt attempt = readAttempt(log, command, rangeFrom(starts, first, log));
        open.removeIf([&](const LoggedAttempt &failed) {
            const bool isPast = leavesBehind(attempt, failed, log.knowledge().data().signs);
            if (isPast)
                past << failed.diagnosis.causes;
            return isPast;
        });
        past << attempt.diagnosis.past;
        if (attempt.failed() && (open.isEmpty() || attempt.cause().id != incompleteCauseId))
            open << attempt;
        attempts << attempt;
    }
    Diagnosis diagnosis = open.isEmpty() ? Diagnosis{.facts = log.facts()} : open.last().diagnosis;
    diagnosis.causes.clear();
    for (const LoggedAttempt &failed : std::as_const(open))
        diagnosis.causes << failed.diagnosis.causes;
    diagnosis.past = trulyPast(past, diagnosis.causes);
    recogniseWrongPython(diagnosis, attempts, log);
    return diagnosis;
}

} // namespace tw
