#include "core/diagnosis/verdict.h"

#include "core/base/version.h"
#include "core/diagnosis/log_facts.h"

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype mostEvidence = 8;

/// A rule that holds, and the lines that show it.
struct SeenRule
{
    const Rule *rule = nullptr;
    QList<Sighting> sightings;

    Confidence confidence() const
    {
        const bool isChance = std::ranges::all_of(sightings, &Sighting::straddles);
        return isChance ? Confidence::Possible : rule->confidence;
    }

    auto rank() const { return std::tuple(rule->kind, -int(confidence()), sightings.first().line.line); }
};

struct Candidate
{
    const Cause *cause = nullptr;
    Rule::Kind kind = Rule::Kind::Plain;
    Finding finding;
    Excerpt deciding;

    auto rank() const { return std::tuple(kind, -int(finding.confidence), deciding.line, deciding.column); }
};

void addEvidence(Finding &finding, const Excerpt &excerpt)
{
    const auto isSame = [&](const Evidence &other) {
        return other.text.contains(excerpt.text) || (other.line == excerpt.line && excerpt.text.contains(other.text));
    };
    if (finding.evidence.size() < mostEvidence && std::ranges::none_of(finding.evidence, isSame))
        finding.evidence.append({.line = excerpt.line, .text = excerpt.text});
}

void sortEvidence(Finding &finding)
{
    std::stable_sort(finding.evidence.begin(), finding.evidence.end(),
                     [](const Evidence &a, const Evidence &b) { return a.line < b.line; });
}

class Judge
{
public:
    Judge(const Knowledge::Data &knowledge, const Scanner &scanner, const Facts &known)
        : m_knowledge(knowledge), m_scanner(scanner),
          m_facts(knowledge.tables.completed(mergedFacts(factsInLog(), known)))
    {}

    const Facts &facts() const { return m_facts; }

    /// The lines that passed any of `tests`, in the log's order.
    QList<Excerpt> linesOf(const std::vector<LineTest> &tests) const
    {
        QList<Excerpt> lines;
        for (const LineTest &test : tests) {
            for (const Sighting &sighting : m_scanner.sightings(test))
                lines << sighting.line;
        }
        std::stable_sort(lines.begin(), lines.end(), [](const Excerpt &a, const Excerpt &b) {
            return std::pair(a.line, a.column) < std::pair(b.line, b.column);
        });
        return lines;
    }

    /// The causes that rules of these kinds find, best first and without their consequences.
    QList<Candidate> candidates(const QList<Rule::Kind> &kinds) const
    {
        QList<Candidate> all;
        for (const auto &entry : m_knowledge.causes) {
            if (std::optional<Candidate> found = candidate(entry.second, kinds))
                all << *found;
        }
        std::stable_sort(all.begin(), all.end(),
                         [](const Candidate &a, const Candidate &b) { return a.rank() < b.rank(); });
        QList<Candidate> roots;
        for (const Candidate &one : all) {
            if (std::ranges::none_of(all, [&](const Candidate &other) { return explains(other, one); }))
                roots << one;
        }
        // Causes that outrank each other in a circle must not all vanish.
        return roots.isEmpty() ? all.mid(0, 1) : roots;
    }

private:
    static bool explains(const Candidate &root, const Candidate &consequence)
    {
        if (root.finding.confidence == Confidence::Possible || !root.cause->outranks.contains(consequence.cause->id))
            return false;
        return !consequence.cause->outranks.contains(root.cause->id) || root.rank() < consequence.rank();
    }

    Facts factsInLog() const
    {
        Facts facts;
        for (const LogSigns::FactSource &source : m_knowledge.signs.facts) {
            for (const Sighting &sighting : m_scanner.sightings(source.line)) {
                for (const auto &[name, form] : source.facts.asKeyValueRange()) {
                    const QString value = filled(form, sighting.values);
                    if (!facts.contains(name) && !value.contains(u'{'))
                        facts.insert(name, value);
                }
            }
        }
        return facts;
    }

    /// The lines that show the rule; none if it does not hold.
    QList<Sighting> sightingsOf(const Rule &rule) const
    {
        const auto wasSeen = [this](const LineTest &test) { return !m_scanner.sightings(test).isEmpty(); };
        if (!wasSeen(rule.line) || !std::ranges::all_of(rule.with, wasSeen)
            || std::ranges::any_of(rule.without, wasSeen))
            return {};
        QList<Sighting> fitting;
        for (const Sighting &sighting : m_scanner.sightings(rule.line)) {
            Facts known = m_facts;
            known.insert(sighting.values);
            if (meetsConditions(known, rule.when) != Truth::No && meetsConditions(known, rule.required) == Truth::Yes)
                fitting << sighting;
        }
        return fitting;
    }

    std::optional<Candidate> candidate(const Cause &cause, const QList<Rule::Kind> &kinds) const
    {
        QList<SeenRule> seen;
        for (const Rule &rule : cause.rules) {
            if (const QList<Sighting> sightings = sightingsOf(rule); kinds.contains(rule.kind) && !sightings.isEmpty())
                seen.append({.rule = &rule, .sightings = sightings});
        }
        if (seen.isEmpty())
            return std::nullopt;
        std::stable_sort(seen.begin(), seen.end(),
                         [](const SeenRule &a, const SeenRule &b) { return a.rank() < b.rank(); });
        const SeenRule &best = seen.first();
        Finding finding{
            .id = cause.id, .confidence = best.confidence(), .decidingLine = best.sightings.first().line.line};
        for (const SeenRule &one : seen)
            addFirstSighting(finding, one);
        for (const Sighting &sighting : best.sightings)
            addEvidence(finding, sighting.line);
        sortEvidence(finding);
        return Candidate{
            .cause = &cause, .kind = best.rule->kind, .finding = finding, .deciding = best.sightings.first().line};
    }

    void addFirstSighting(Finding &finding, const SeenRule &seen) const
    {
        QList<Sighting> sightings{seen.sightings.first()};
        for (const LineTest &test : seen.rule->with)
            sightings << m_scanner.sightings(test).first();
        for (Sighting &sighting : sightings) {
            addEvidence(finding, sighting.line);
            for (const Excerpt &neighbour : sighting.neighbours)
                addEvidence(finding, neighbour);
            sighting.values.insert(finding.values);
            finding.values = sighting.values;
        }
    }

    const Knowledge::Data &m_knowledge;
    const Scanner &m_scanner;
    Facts m_facts;
};

Finding unrecognised(QStringView id, Confidence confidence, const QList<Excerpt> &lines)
{
    Finding finding{.id = id.toString(), .confidence = confidence, .decidingLine = lines.value(0).line};
    for (const Excerpt &line : lines.mid(0, 4))
        addEvidence(finding, line);
    return finding;
}

QList<Finding> findingsOf(const QList<Candidate> &candidates)
{
    QList<Finding> findings;
    for (const Candidate &candidate : candidates)
        findings << candidate.finding;
    return findings;
}

bool anyShows(const QList<Candidate> &candidates, const Excerpt &error)
{
    return std::ranges::any_of(candidates, [&](const Candidate &candidate) {
        return std::ranges::any_of(candidate.finding.evidence, [&](const Evidence &evidence) {
            return evidence.line == error.line && evidence.text.contains(error.text);
        });
    });
}

/// For a failed build in which no line proves a cause by itself.
QList<Finding> weakerFindings(const Judge &judge, QList<Excerpt> errors, const QList<Excerpt> &footers)
{
    const QList<Candidate> weak = judge.candidates({Rule::Kind::Fallback, Rule::Kind::NeedsFailure});
    const bool areAllShown = std::ranges::all_of(errors, [&](const Excerpt &error) { return anyShows(weak, error); });
    const QList<Candidate> found = areAllShown ? weak : judge.candidates({Rule::Kind::NeedsFailure});
    errors.removeIf([&](const Excerpt &error) { return anyShows(found, error); });
    QList<Finding> findings = findingsOf(found);
    if (!errors.isEmpty()) {
        // A warning that good builds print too is a poorer answer than the error itself.
        const auto doubtful = std::ranges::find(findings, Confidence::Possible, &Finding::confidence);
        if (doubtful == findings.begin())
            findings.prepend(unrecognised(unknownCauseId, Confidence::Possible, errors));
    } else if (findings.isEmpty()) {
        findings << unrecognised(incompleteCauseId, Confidence::Likely, footers);
    }
    return findings;
}

bool sawAny(const Scanner &scanner, const std::vector<LineTest> &tests)
{
    return std::ranges::any_of(tests, [&](const LineTest &test) { return !scanner.sightings(test).isEmpty(); });
}

} // namespace

bool showsFailure(const Knowledge::Data &knowledge, const Scanner &scanner)
{
    return sawAny(scanner, knowledge.signs.footers)
           || (sawAny(scanner, knowledge.signs.errors) && !scanner.endsInSuccess());
}

bool showsSuccess(const Knowledge::Data &knowledge, const Scanner &scanner)
{
    return sawAny(scanner, knowledge.signs.successes);
}

Diagnosis interimVerdict(const Knowledge::Data &knowledge, const Scanner &scanner, const Facts &known)
{
    const Judge judge(knowledge, scanner, known);
    return {.causes = findingsOf(judge.candidates({Rule::Kind::Plain})),
            .facts = judge.facts(),
            .skimmedFrom = scanner.skimmedFrom()};
}

Diagnosis finalVerdict(const Knowledge::Data &knowledge, const Scanner &scanner, const Facts &known,
                       KnownOutcome outcome)
{
    const Judge judge(knowledge, scanner, known);
    Diagnosis diagnosis{.facts = judge.facts(), .skimmedFrom = scanner.skimmedFrom()};
    if (outcome == KnownOutcome::Succeeded)
        return diagnosis;
    const LogSigns &signs = knowledge.signs;
    const QList<Excerpt> errors = judge.linesOf(signs.errors);
    const QList<Excerpt> footers = judge.linesOf(signs.footers);
    const bool failed = outcome == KnownOutcome::Failed || showsFailure(knowledge, scanner);
    const QList<Candidate> proven = judge.candidates({Rule::Kind::Plain});
    if (!proven.isEmpty()) {
        diagnosis.causes =
            findingsOf(failed ? judge.candidates({Rule::Kind::Plain, Rule::Kind::NeedsFailure}) : proven);
    } else if (failed) {
        diagnosis.causes = weakerFindings(judge, errors, footers);
        // Our own build's log is whole, so copying more of it cannot help.
        if (outcome == KnownOutcome::Failed && diagnosis.causes.first().id == incompleteCauseId)
            diagnosis.causes = {unrecognised(unknownCauseId, Confidence::Possible, footers)};
    } else if (!showsSuccess(knowledge, scanner)) {
        diagnosis.causes = findingsOf(judge.candidates({Rule::Kind::Fallback}));
        const QList<Excerpt> starts = judge.linesOf(signs.starts);
        if (diagnosis.causes.isEmpty() && !starts.isEmpty())
            diagnosis.causes << unrecognised(incompleteCauseId, Confidence::Possible, {starts.last()});
    }
    return diagnosis;
}

} // namespace tw
