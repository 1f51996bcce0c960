#include "core/report/report.h"

#include "core/base/json.h"
#include "core/base/language.h"
#include "core/diagnosis/diagnosis_json.h"
#include "core/machine/machine_json.h"
#include "core/machine/problems.h"
#include "core/platform/files.h"
#include "core/report/document.h"
#include "core/report/log_excerpt.h"
#include "core/report/own_report.h"
#include "core/report/private_sections.h"
#include "core/report/redactor.h"

#include <QFileInfo>
#include <QSaveFile>

namespace tw {
namespace {

constexpr qsizetype markdownLimit = 64'000;
constexpr qsizetype attachedLogLimit = qsizetype(32) << 20;
constexpr qsizetype longestField = 2000;
constexpr qsizetype mostItems = 80;

void forEachString(Json &json, const std::function<QString(const QString &)> &change)
{
    if (json.is_string()) {
        json = change(QString::fromStdString(json.get<std::string>()));
    } else if (json.is_structured()) {
        for (Json &inner : json)
            forEachString(inner, change);
    }
}

/// A variable's name tells whether its value is secret, so the two must meet the redactor together.
void joinVariables(Json &variables)
{
    Json lines = Json::array();
    for (const auto &variable : variables.items())
        lines.push_back(variable.key() + '=' + variable.value().get<std::string>());
    variables = lines;
}

Json reportToJson(const Report &report, const Knowledge &knowledge)
{
    Json json = {{"schema", 1}, {"torchwrightReport", TORCHWRIGHT_VERSION}, {"title", reportTitle(report, knowledge)}};
    json.update(diagnosisToJson(report.diagnosis, knowledge));
    if (report.aboutTorchwright)
        json["torchwright"] = ownSystemToJson();
    if (report.build) {
        Json build = buildToJson(*report.build);
        build.erase("machine");
        for (Json &attempt : build["attempts"]) {
            joinVariables(attempt["environment"]);
            if (Json &choices = attempt["choices"]; choices.contains("adjustments"))
                joinVariables(choices["adjustments"]["setVariables"]);
        }
        json["summary"] = buildSummary(*report.build);
        json["fixesTried"] = report.build->fixesTried();
        json["build"] = build;
    }
    if (report.machine) {
        Machine machine = *report.machine;
        machine.pythons = machine.pythons.mid(0, 1);
        // Its keys are sentences with paths in them, and only values are redacted.
        machine.problemSources.clear();
        json["machine"] = machineToJson(machine);
    }
    return json;
}

/// Holds only ids and version numbers, so it needs neither escaping nor redaction.
QString summaryOf(const Diagnosis &diagnosis)
{
    static const QRegularExpression plain(uR"(\A[a-z0-9]+([.-][a-z0-9]+)*\z)"_s);
    Json json = {{"causes", Json::array()}, {"facts", Json::object()}};
    for (const Finding &finding : diagnosis.causes) {
        if (plain.match(finding.id).hasMatch())
            json["causes"].push_back({{"id", finding.id}, {"confidence", confidenceId(finding.confidence)}});
    }
    for (const QString &name : {u"torch"_s, u"torchCuda"_s, u"cuda"_s, u"msvc"_s, u"python"_s, u"os"_s, u"gpu"_s}) {
        if (plain.match(diagnosis.facts.value(name)).hasMatch())
            json["facts"][name.toStdString()] = diagnosis.facts.value(name);
    }
    return QString::fromStdString(json.dump());
}

/// The build may have been made, or loaded, in another language than the report's.
Report wordedAnew(Report report)
{
    report.diagnosis = inCurrentLanguage(report.diagnosis);
    if (report.build)
        report.build = inCurrentLanguage(*report.build);
    if (report.machine)
        report.machine = retranslated(*report.machine);
    return report;
}

/// The lines that show a cause are quoted apart from the log.
Report withoutPrivateEvidence(Report report, const Knowledge &knowledge)
{
    for (QList<Finding> *findings : {&report.diagnosis.causes, &report.diagnosis.past}) {
        for (Finding &finding : *findings) {
            for (Evidence &evidence : finding.evidence)
                evidence.text = PrivateSections(knowledge).without(evidence.text);
        }
    }
    return report;
}

class ReportRenderer
{
public:
    ReportRenderer(const Report &report, const ReportOptions &options, const Knowledge &knowledge, const Task &task)
        : m_report(report), m_options(options), m_knowledge(knowledge), m_task(task), m_redactor(knowledge)
    {
        m_redactor.hide(report.hiddenWords);
    }

    /// `logLimit` is in characters; `fieldLimit` bounds every other text.
    Result<QString> render(qsizetype logLimit, qsizetype fieldLimit)
    {
        Result<QString> log = logText(logLimit);
        if (!log)
            return log;
        Json json = reportToJson(m_report, m_knowledge);
        m_redactor.learn(*log);
        forEachString(json, [&](const QString &text) {
            m_redactor.learn(text);
            return text;
        });
        if (m_options.format == ReportFormat::Json) {
            forEachString(json, [&](const QString &text) { return m_redactor.redact(text); });
            json["log"] = m_redactor.redact(*log);
            return QString::fromUtf8(jsonBytes(json));
        }
        Document document = redacted(composeDocument(m_report, m_knowledge), fieldLimit);
        if (!log->isEmpty()) {
            const QString lines = m_redactor.redact(log->endsWith(u'\n') ? log->chopped(1) : *log);
            document.insert(document.size() - 1, {.kind = Block::Kind::Log, .text = Tr::tr("Log"), .items = {lines}});
        }
        const QString summary = summaryOf(m_report.diagnosis);
        if (m_options.format == ReportFormat::Markdown)
            return documentToMarkdown(document, summary);
        return documentToHtml(document, summary, QString::fromUtf8(m_knowledge.document(u"report.css"_s)));
    }

private:
    Result<QString> logText(qsizetype limit) const
    {
        if (m_report.aboutTorchwright)
            return ownLogExcerpt(limit);
        if (limit == 0 || !QFileInfo::exists(m_report.log))
            return QString();
        return excerptOfLog(m_report.log, m_report.diagnosis, m_options.fullLog, limit, m_task, m_knowledge);
    }

    Document redacted(Document document, qsizetype fieldLimit) const
    {
        for (Block &block : document) {
            block.text = shortenedLine(m_redactor.redact(block.text), fieldLimit);
            block.items = block.items.mid(0, mostItems);
            for (QString &item : block.items)
                item = shortenedLine(m_redactor.redact(item), fieldLimit);
        }
        return document;
    }

    const Report &m_report;
    const ReportOptions &m_options;
    const Knowledge &m_knowledge;
    const Task &m_task;
    Redactor m_redactor;
};

} // namespace

Report reportOfBuild(const BuildRecord &record)
{
    return {
        .build = record, .machine = record.machine, .diagnosis = record.diagnosis(), .log = record.lastAttempt().log};
}

Report reportOfTorchwright()
{
    return {.aboutTorchwright = true};
}

Result<QString> renderReport(const Report &report, const ReportOptions &options, const Knowledge &knowledge,
                             const Task &task)
{
    const EnglishScope english(options.english);
    const Report worded = withoutPrivateEvidence(wordedAnew(report), knowledge);
    ReportRenderer renderer(worded, options, knowledge, task);
    if (options.format != ReportFormat::Markdown)
        return renderer.render(attachedLogLimit, longestField);
    // Redaction, fences and escapes change the length, so the only sure measure is the finished text.
    qsizetype logLimit = markdownLimit;
    qsizetype fieldLimit = longestField;
    for (;;) {
        Result<QString> text = renderer.render(logLimit, fieldLimit);
        if (!text || text->size() <= markdownLimit)
            return text;
        if (logLimit < markdownLimit / 4)
            fieldLimit /= 2;
        logLimit = logLimit * 3 / 4;
    }
}

Status saveLogOfReport(const Report &report, const QString &target, const Knowledge &knowledge, const Task &task)
{
    if (report.log.isEmpty())
        return badInput(Tr::sentence("This report has no log file."),
                        Tr::sentence("Build a package first, or choose a log."));
    if (QFileInfo::exists(target) && QFileInfo(target) == QFileInfo(report.log))
        return badInput(Tr::sentence("The report would replace its own log."),
                        Tr::sentence("Choose another file name."));
    Redactor redactor(knowledge);
    redactor.hide(report.hiddenWords);
    PrivateSections sections(knowledge);
    const auto learn = [&](const QString &lines) {
        redactor.learn(lines);
        return Done{};
    };
    if (Status learned = readLogLines(report.log, report.diagnosis.encoding, task, learn); !learned)
        return learned;
    if (Status made = makeFolder(QFileInfo(target).absolutePath()); !made)
        return made;
    QSaveFile file(target);
    if (!file.open(QIODevice::WriteOnly))
        return writeError(target, file.errorString());
    Status written = readLogLines(report.log, report.diagnosis.encoding, task, [&](const QString &lines) -> Status {
        if (file.write(redactor.redact(sections.without(lines)).toUtf8()) < 0)
            return writeError(target, file.errorString());
        return Done{};
    });
    if (written && !file.commit())
        return writeError(target, file.errorString());
    return written;
}

Status saveRedactedLog(const QString &log, const QString &target, const Task &task)
{
    return saveLogOfReport({.log = log}, target, Knowledge::builtIn(), task);
}

QUrl newIssueUrl(const Report &report, const Knowledge &knowledge)
{
    QUrl url(report.build ? report.build->issuesUrl : QString());
    if (url.scheme() != u"https")
        return {};
    const EnglishScope english;
    Redactor redactor(knowledge);
    redactor.hide(report.hiddenWords);
    const QString title = redactor.redact(reportTitle(report, knowledge));
    url.setQuery(u"title="_s + QString::fromLatin1(QUrl::toPercentEncoding(title)));
    return url;
}

QMap<QString, ReportFormat> reportFormats()
{
    return {{u"md"_s, ReportFormat::Markdown}, {u"html"_s, ReportFormat::Html}, {u"json"_s, ReportFormat::Json}};
}

} // namespace tw
