#include "core/report/document.h"

#include "core/diagnosis/diagnosis_json.h"
#include "core/platform/files.h"
#include "core/project/guide.h"
#include "core/report/log_excerpt.h"
#include "core/report/own_report.h"

namespace tw {
namespace {

using Kind = Block::Kind;

constexpr qsizetype mostCauses = 12;
constexpr qsizetype mostEvidence = 6;
constexpr qsizetype longestEvidence = 600;

void addRow(Block &table, const QString &name, const QString &value)
{
    if (!value.trimmed().isEmpty())
        table.items << name << value.trimmed();
}

template<typename Items, typename Describe>
QString listed(const Items &items, Describe describe)
{
    QStringList texts;
    for (const auto &item : items)
        texts << describe(item);
    return texts.join(u"; "_s);
}

void addCause(Document &document, const Finding &finding, const CauseText &cause)
{
    document << Block{.kind = Kind::Heading, .text = Tr::tr("Cause: %1").arg(cause.title)};
    if (!finding.subject.isEmpty())
        document << Block{.kind = Kind::Paragraph, .text = Tr::tr("It is about %1.").arg(subjectLabel(finding))};
    const QString label = u"(%1, %2)"_s.arg(finding.id, confidenceLabel(finding.confidence));
    document << Block{.kind = Kind::Paragraph,
                      .text = (QStringList{cause.explanation} + cause.details + QStringList{label}).join(u' ')};
    Block evidence{.kind = Kind::Code};
    for (const Evidence &line : finding.evidence.mid(0, mostEvidence)) {
        const QString text = shortenedLine(line.text, longestEvidence);
        evidence.items << (line.line > 0 ? QString::number(line.line) + u": "_s + text : text);
    }
    if (!evidence.items.isEmpty())
        document << evidence;
    if (!cause.fixes.isEmpty())
        document << Block{
            .kind = Kind::Paragraph,
            .text = Tr::tr("Known fixes: %1").arg(listed(cause.fixes, [](const FixInfo &fix) { return fix.title; }))};
}

Block attemptList(const BuildRecord &build, const Knowledge &knowledge)
{
    Block list{.kind = Kind::List};
    for (const Attempt &attempt : build.attempts) {
        const QString fixes = listed(attempt.fixes, [&](const QString &id) {
            return u"%1 (%2)"_s.arg(knowledge.fix(id).value_or(FixInfo{}).title, id);
        });
        QString ending = listed(attempt.diagnosis.causes, [](const Finding &finding) { return finding.id; });
        if (ending.isEmpty() && attempt.error)
            ending = attempt.error->message;
        if (ending.isEmpty()) {
            const auto stopped = &attempt == &build.attempts.last() ? build.outcome : BuildRecord::Outcome::Cancelled;
            ending = outcomeLabel(attempt.stage == Stage::Done ? BuildRecord::Outcome::Succeeded : stopped);
        }
        list.items << (fixes.isEmpty() ? Tr::tr("Without a fix") : fixes) + u" → "_s + ending;
    }
    return list;
}

void addChoices(Document &document, const BuildRecord &build)
{
    const Attempt attempt = build.lastAttempt();
    Block table{.kind = Kind::Table};
    addRow(table, Tr::tr("Source"), build.source + u' ' + attempt.ref);
    addRow(table, Tr::tr("Revision"), build.commit);
    addRow(table, Tr::tr("CUDA toolkit"), attempt.cuda);
    addRow(table, Tr::tr("C++ compiler"), attempt.compiler);
    addRow(table, Tr::tr("GPU architectures"), attempt.architectures.join(u", "_s));
    addRow(table, Tr::tr("Parallel jobs"), QString::number(attempt.jobs));
    addRow(table, Tr::tr("Precautions"),
           attempt.precautions.isEmpty() ? Tr::tr("none") : attempt.precautions.join(u", "_s));
    addRow(table, Tr::tr("Last stage"), stageLabel(attempt.stage));
    document << Block{.kind = Kind::Heading, .text = Tr::tr("Choices")} << table;
    Block commands{.kind = Kind::Folded, .text = Tr::tr("Variables and commands")};
    for (const auto &[name, value] : attempt.environment.asKeyValueRange())
        commands.items << name + u'=' + value;
    commands.items += attempt.commands;
    document << commands;
}

void addPython(Block &table, const Python &python)
{
    addRow(table, u"Python"_s,
           QStringList{python.version, python.kind, python.application, nativePath(python.executable)}
               .join(u' ')
               .simplified());
    const QString cuda = python.torch.cuda.value_or(QString());
    addRow(table, u"PyTorch"_s,
           python.packages.value(u"torch"_s, Tr::tr("none")) + (cuda.isEmpty() ? cuda : u", CUDA "_s + cuda));
    QStringList tools;
    for (const QString &name : u"pip setuptools wheel ninja numpy triton triton-windows torchvision"_s.split(u' ')) {
        if (python.packages.contains(name))
            tools << name + u' ' + python.packages.value(name);
    }
    addRow(table, Tr::tr("Packages"), tools.join(u", "_s));
}

Block machineTable(const Machine &machine)
{
    Block table{.kind = Kind::Table};
    addRow(table, Tr::tr("System"), machine.os + u' ' + machine.osVersion);
    addRow(table, Tr::tr("Memory and cores"), u"%1 GiB, %2"_s.arg(qRound(machine.memoryGiB)).arg(machine.cores));
    const QString gpus = listed(machine.gpus, [](const Gpu &gpu) {
        return Tr::tr("%1, driver %2").arg(u"%1 (%2)"_s.arg(gpu.name, gpu.computeCapability), gpu.driver);
    });
    addRow(table, Tr::tr("Graphics card"), gpus.isEmpty() ? Tr::tr("none") : gpus);
    if (!machine.pythons.isEmpty())
        addPython(table, machine.pythons.first());
    const QString toolkits = listed(
        machine.cuda, [](const CudaToolkit &cuda) { return u"%1 (%2)"_s.arg(cuda.version, nativePath(cuda.path)); });
    addRow(table, Tr::tr("CUDA toolkit"), toolkits.isEmpty() ? Tr::tr("none") : toolkits);
    addRow(table, u"Visual Studio"_s, listed(machine.visualStudios, [](const VisualStudio &studio) {
               return studio.name + u' ' + studio.version;
           }));
    const QString toolsets = listed(machine.msvc, [](const MsvcToolset &msvc) { return msvc.toolset; });
    addRow(table, u"MSVC"_s, toolsets.isEmpty() && machine.os == u"windows" ? Tr::tr("none") : toolsets);
    addRow(table, u"Windows SDK"_s, machine.windowsSdks.join(u"; "_s));
    addRow(table, Tr::tr("C++ compiler"), listed(machine.compilers, [](const HostCompiler &compiler) {
               return compiler.name + u' ' + compiler.version;
           }));
    if (machine.longPaths)
        addRow(table, u"LongPathsEnabled"_s, QString::number(int(*machine.longPaths)));
    if (machine.codePage > 0)
        addRow(table, Tr::tr("Code page"), QString::number(machine.codePage));
    return table;
}

} // namespace

QString reportTitle(const Report &report, const Knowledge &knowledge)
{
    if (report.aboutTorchwright)
        return Tr::tr("A problem with Torchwright");
    QString title = report.build ? outcomeLabel(report.build->outcome) : Tr::tr("No failure was found");
    for (const Symptom &symptom : listSymptoms()) {
        if (symptom.id == report.symptom)
            title = symptom.title;
    }
    if (!report.diagnosis.causes.isEmpty())
        title = knowledge.describe(report.diagnosis.causes.first(), report.diagnosis.facts).title;
    return report.build ? report.build->name + u": "_s + title : title;
}

Document composeDocument(const Report &report, const Knowledge &knowledge)
{
    Document document{{.kind = Kind::Title, .text = reportTitle(report, knowledge)}};
    if (report.aboutTorchwright)
        document << ownSystemTable();
    if (report.build)
        document << Block{.kind = Kind::Paragraph, .text = buildSummary(*report.build)};
    for (const Finding &finding : report.diagnosis.causes.mid(0, mostCauses))
        addCause(document, finding, knowledge.describe(finding, report.diagnosis.facts));
    if (report.build) {
        document << Block{.kind = Kind::Heading, .text = Tr::tr("Attempts and fixes tried")}
                 << attemptList(*report.build, knowledge);
        addChoices(document, *report.build);
    }
    if (report.machine)
        document << Block{.kind = Kind::Heading, .text = Tr::tr("Machine")} << machineTable(*report.machine);
    if (!report.build && !report.diagnosis.facts.isEmpty()) {
        Block table{.kind = Kind::Table};
        for (const auto &[name, value] : report.diagnosis.facts.asKeyValueRange())
            addRow(table, name, value);
        document << Block{.kind = Kind::Heading, .text = Tr::tr("Versions found")} << table;
    }
    document << Block{
        .kind = Kind::Paragraph,
        .text =
            Tr::tr(
                "Made by Torchwright %1. The names, home folders and secrets that it recognises were removed. Others may remain.")
                .arg(u"" TORCHWRIGHT_VERSION ""_s)};
    return document;
}

} // namespace tw
