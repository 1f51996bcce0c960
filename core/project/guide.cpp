#include "core/project/guide.h"

#include "core/base/version.h"
#include "core/build/offers.h"

#include <algorithm>

namespace tw {
namespace {

class GuideWalker
{
public:
    GuideWalker(const Knowledge &knowledge, const Machine &machine, const Checkup &checkup,
                const QMap<QString, QString> &answers)
        : m_checkup(checkup), m_answers(answers)
    {
        m_step.diagnosis.facts = machineFacts(knowledge, machine);
        if (machine.memoryGiB > 0 && machine.cores > 0) {
            m_step.diagnosis.facts.insert(u"memory"_s, QString::number(qRound(machine.memoryGiB)));
            m_step.diagnosis.facts.insert(u"cores"_s, QString::number(machine.cores));
            m_step.diagnosis.facts.insert(u"memoryPerCore"_s, QString::number(int(machine.memoryGiB / machine.cores)));
        }
    }

    /// Takes one step and names the next; empty at a question without an answer, or at an end.
    QString visit(const QString &id, const Guide::Step &step)
    {
        if (step.kind == Guide::Step::Kind::Probe)
            return probe(step);
        if (step.kind == Guide::Step::Kind::Question)
            return ask(id, step);
        if (meetsConditions(m_step.diagnosis.facts, step.when) != Truth::Yes)
            return step.next;
        m_step.conclusion = textOf(step.text);
        m_step.wantsLog = step.wantsLog;
        if (!step.cause.isEmpty())
            m_step.diagnosis.causes = {{.id = step.cause, .confidence = Confidence::Possible}};
        return {};
    }

    GuideStep result() const { return m_step; }

private:
    QString textOf(const QString &english) const { return filled(translated(english), m_step.diagnosis.facts); }

    QString probe(const Guide::Step &step)
    {
        const QStringList &parts = step.parts;
        if (parts.contains(u"update"_s) && m_checkup.wayBack) {
            m_step.conclusion = m_checkup.wayBack->evidence.value(0).text;
            m_step.diagnosis.causes = {*m_checkup.wayBack};
            return {};
        }
        bool looked = parts.contains(u"update"_s);
        for (const CheckLine &line : m_checkup.lines) {
            if (!parts.contains(line.part))
                continue;
            looked = true;
            if (line.health == Health::Bad) {
                m_step.conclusion = line.label + u": "_s + line.text;
                m_step.diagnosis.causes = line.diagnosis.causes;
                return {};
            }
        }
        if (looked)
            m_step.checked << textOf(step.text);
        return step.next;
    }

    QString ask(const QString &id, const Guide::Step &step)
    {
        GuideQuestion question{.id = id, .text = textOf(step.text)};
        for (const Guide::Answer &answer : step.answers) {
            if (m_answers.value(id) == answer.id)
                return answer.next;
            question.answers << GuideQuestion::Answer{.id = answer.id, .text = textOf(answer.text)};
        }
        m_step.question = question;
        return {};
    }

    const Checkup &m_checkup;
    const QMap<QString, QString> &m_answers;
    GuideStep m_step;
};

} // namespace

QList<Symptom> listSymptoms(const Knowledge &knowledge)
{
    const QMap<QString, Guide> guides = knowledge.guides();
    QMultiMap<int, Symptom> ordered;
    for (const auto &[id, guide] : guides.asKeyValueRange())
        ordered.insert(guide.order,
                       {.id = id, .title = translated(guide.title), .description = translated(guide.description)});
    return ordered.values();
}

QList<Symptom> listSymptoms()
{
    return listSymptoms(Knowledge::builtIn());
}

Result<GuideStep> walkGuide(const Knowledge &knowledge, const QString &symptom, const Machine &machine,
                            const Checkup &checkup, const QMap<QString, QString> &answers)
{
    if (!knowledge.guides().contains(symptom)) {
        QStringList ids;
        for (const Symptom &known : listSymptoms(knowledge))
            ids << known.id;
        return badInput(Tr::sentence("There is no guide %1.").arg(symptom),
                        Tr::sentence("Choose one of: %1.").arg(ids.join(u", "_s)));
    }
    const Guide guide = knowledge.guides().value(symptom);
    GuideWalker walker(knowledge, machine, checkup, answers);
    for (QString id = guide.firstStep; !id.isEmpty();)
        id = walker.visit(id, guide.steps.value(id));
    return walker.result();
}

Result<GuideStep> walkGuide(const QString &symptom, const Machine &machine, const Checkup &checkup,
                            const QMap<QString, QString> &answers)
{
    return walkGuide(Knowledge::builtIn(), symptom, machine, checkup, answers);
}

} // namespace tw
