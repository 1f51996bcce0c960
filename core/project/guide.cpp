#include "core/project/guide.h"

#include "core/base/json.h"
#include "core/base/version.h"
#include "core/build/offers.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QFileInfo>

#include <algorithm>

namespace tw {
namespace {

QString guidePath(const QString &symptom)
{
    return u":/guides/%1.json"_s.arg(symptom);
}

class GuideWalker
{
public:
    GuideWalker(const Machine &machine, const Checkup &checkup, const QMap<QString, QString> &answers)
        : m_checkup(checkup), m_answers(answers)
    {
        m_step.diagnosis.facts = machineFacts(machine);
        if (machine.memoryGiB > 0 && machine.cores > 0) {
            m_step.diagnosis.facts.insert(u"memory"_s, QString::number(qRound(machine.memoryGiB)));
            m_step.diagnosis.facts.insert(u"cores"_s, QString::number(machine.cores));
            m_step.diagnosis.facts.insert(u"memoryPerCore"_s, QString::number(int(machine.memoryGiB / machine.cores)));
        }
    }

    /// Takes one step and names the next; empty at a question without an answer, or at an end.
    QString visit(const QString &id, const JsonReader &step)
    {
        if (step.has("probe"))
            return probe(step);
        if (step.has("answers"))
            return ask(id, step);
        if (step.has("when") && meetsConditions(m_step.diagnosis.facts, step.stringMap("when")) != Truth::Yes)
            return step.requiredString("next");
        m_step.conclusion = textOf(step, "conclusion");
        m_step.wantsLog = step.boolean("wantsLog");
        if (step.has("cause"))
            m_step.diagnosis.causes = {{step.string("cause"), Confidence::Possible}};
        return {};
    }

    GuideStep result() const { return m_step; }

private:
    QString textOf(const JsonReader &reader, const char *key) const
    {
        return filled(translated(reader.requiredString(key)), m_step.diagnosis.facts);
    }

    QString probe(const JsonReader &step)
    {
        const QStringList parts = step.strings("probe");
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
            m_step.checked << textOf(step, "checked");
        return step.requiredString("next");
    }

    QString ask(const QString &id, const JsonReader &step)
    {
        GuideQuestion question{id, textOf(step, "text")};
        for (const JsonReader &answer : step.objects("answers")) {
            if (m_answers.value(id) == answer.requiredString("id"))
                return answer.requiredString("next");
            question.answers << GuideQuestion::Answer{answer.string("id"), textOf(answer, "text")};
        }
        m_step.question = question;
        return {};
    }

    const Checkup &m_checkup;
    const QMap<QString, QString> &m_answers;
    GuideStep m_step;
};

} // namespace

QList<Symptom> listSymptoms()
{
    QMultiMap<qint64, Symptom> ordered;
    for (const QString &file : filesIn(u":/guides"_s, u"*.json"_s)) {
        const Json json = readJsonFile(file).valueOr({});
        const JsonReader guide(json, file);
        ordered.insert(guide.integer("order"), {QFileInfo(file).baseName(), translated(guide.string("title")),
                                                translated(guide.string("description"))});
    }
    return ordered.values();
}

Result<GuideStep> walkGuide(const QString &symptom, const Machine &machine, const Checkup &checkup,
                            const QMap<QString, QString> &answers)
{
    if (!isRecordId(symptom) || !QFileInfo::exists(guidePath(symptom))) {
        QStringList ids;
        for (const Symptom &known : listSymptoms())
            ids << known.id;
        return badInput(Tr::tr("There is no guide %1.").arg(symptom),
                        Tr::tr("Choose one of: %1.").arg(ids.join(u", "_s)));
    }
    const Result<Json> json = readJsonFile(guidePath(symptom));
    if (!json)
        return json.error();
    const JsonReader guide(*json, symptom);
    const JsonReader steps = guide.object("steps");
    GuideWalker walker(machine, checkup, answers);
    QStringList visited;
    for (QString id = steps.keys().value(0); !id.isEmpty();) {
        if (visited.contains(id) || !steps.has(qPrintable(id))) {
            steps.reject(qPrintable(id), Tr::tr("is missing"));
            break;
        }
        visited << id;
        id = walker.visit(id, steps.object(qPrintable(id)));
    }
    return guide.finish(walker.result());
}

} // namespace tw
