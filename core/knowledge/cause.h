#pragma once

#include "core/knowledge/finding.h"
#include "core/knowledge/fix_info.h"
#include "core/search/prefilter.h"

#include <QRegularExpression>

#include <vector>

namespace tw {

// The engine's own view of the data files. docs/causes.md describes each field.

using Conditions = QMap<QString, QString>;

/// Every pattern starts with this, so that one that backtracks without end fails instead. PatternRunner raises the
/// limit for the few searches that need more.
constexpr QStringView backtrackingGuard = u"(*LIMIT_MATCH=200)";

/// A pattern that must match close to a rule's line, or must not.
struct Neighbour
{
    QRegularExpression pattern;
    int before = 0;
    int after = 0;
};

/// What the scanner looks for. Qt compiles a pattern when it is first used, and most never are.
struct LineTest
{
    QRegularExpression match;
    QList<LiteralNeeds> literals;
    std::optional<QRegularExpression> unless;
    QList<Neighbour> nearby;
    QList<Neighbour> notNearby;
};

struct Rule
{
    /// In the order of rank.
    enum class Kind { Plain, Fallback, NeedsFailure };

    LineTest line;
    Confidence confidence = Confidence::Possible;
    Kind kind = Kind::Plain;
    std::vector<LineTest> with;
    std::vector<LineTest> without;
    Conditions when;
    Conditions required;
};

struct Cause
{
    struct Detail
    {
        QString text;
        Conditions when;
    };

    struct FixChoice
    {
        QString id;
        Facts values;
        Conditions when;
        Conditions required;
        bool leads = false;
    };

    QString id;
    QString title;
    QString explanation;
    std::vector<Rule> rules;
    QStringList outranks;
    QList<Detail> details;
    QList<FixChoice> fixes;
    QStringList wrongAdvice;
    QStringList sources;
};

struct FixFile
{
    FixInfo info;
    Facts defaults;
};

/// resources/log-signs.json: what a log says about its build, whatever the cause.
struct LogSigns
{
    struct FactSource
    {
        LineTest line;
        Facts facts; ///< With placeholders for the pattern's named groups.
    };

    /// A line that gives a log its structure. docs/logs.md describes each role.
    struct Mark
    {
        enum class Role {
            // These divide an application's log.
            Restart,
            Milestone,
            Run,
            Report,
            ReportEnd,
            PackStep,
            CaughtFailure,
            PackFailure,
            ListedFailure,
            Ignored,
            // These tell of pip and Python.
            Collecting,
            SmallWheel,
            FailedBuild,
            Installed,
            Python
        };

        Role role = Role::Milestone;
        LineTest line;
    };

    std::vector<LineTest> errors;
    std::vector<LineTest> footers;
    std::vector<LineTest> successes;
    std::vector<LineTest> starts;
    std::vector<FactSource> facts; ///< Most trusted first.
    std::vector<Mark> marks;
    // For what was typed at a prompt.
    QRegularExpression asides;        ///< It only shows or sets something, and is no attempt.
    QRegularExpression installs;      ///< It installs or builds.
    QRegularExpression installsFiles; ///< It does so from a folder, a file or an address, and not by name.
};

constexpr QStringView unknownCauseId = u"unknown";
constexpr QStringView incompleteCauseId = u"log-incomplete";

} // namespace tw
