#include "core/report/report_reader.h"

#include "core/base/json.h"
#include "core/diagnosis/diagnoser.h"
#include "core/diagnosis/diagnosis_json.h"
#include "core/log/log_decoder.h"
#include "core/log/saved_format.h"
#include "core/platform/files.h"
#include "core/report/document.h"

#include <QFile>
#include <QFileInfo>

namespace tw {
namespace {

QString decodedWhole(QByteArrayView bytes, const LogEncoding &encoding)
{
    LogDecoder decoder(encoding);
    const QString start = decoder.feed(bytes);
    return start + decoder.finish();
}

/// A file says what it is near its start, so a large log is never read whole to find out.
QString headOf(const QString &path, const LogEncoding &encoding)
{
    constexpr qint64 headSize = qint64(16) << 10;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? decodedWhole(file.read(headSize), encoding)
                                                                      : QString();
}

bool looksLikeReport(const QString &head)
{
    return head.contains(u"<!-- torchwright-report ") || head.contains(u"\"torchwrightReport\"");
}

/// The log in a notebook or another JSON document; empty for any other file.
QByteArray logInJsonFile(const QString &path, const QString &head, const LogEncoding &encoding)
{
    if (savedFormatOf(head.toUtf8(), "}") != u"JSON")
        return {};
    const QString text = decodedWhole(readFile(path, 4 * defaultReadLimit).valueOrQuietly({}), encoding);
    return logInJson(parseJson(text.toUtf8(), path).valueOrQuietly({}));
}

struct StoredFindings
{
    Diagnosis diagnosis;
    QString log;
};

std::optional<StoredFindings> readSharedReport(const QString &path, const LogEncoding &encoding)
{
    const Result<QByteArray> bytes = readFile(path, 4 * defaultReadLimit);
    if (!bytes)
        return std::nullopt;
    QString text = decodedWhole(*bytes, encoding);
    if (const Result<Json> json = parseJson(text.toUtf8(), path)) {
        const JsonReader reader(*json, path);
        return StoredFindings{.diagnosis = readDiagnosis(reader), .log = reader.string("log")};
    }
    const std::optional<SharedReport> shared = findSharedReport(text.replace(u"\r\n"_s, u"\n"_s));
    if (!shared)
        return std::nullopt;
    const Json summary = parseJson(shared->summary.toUtf8(), path).valueOr({});
    return StoredFindings{.diagnosis = readDiagnosis(JsonReader(summary, path)), .log = shared->log};
}

} // namespace

Result<Report> openLogOrReport(const QString &path, const QString &scratchFolder, const Knowledge &knowledge,
                               const Facts &known, const Task &task)
{
    return openLogOrReport(path, LogEncoding(), scratchFolder, knowledge, known, task);
}

Result<Report> openLogOrReport(const QString &path, const LogEncoding &encoding, const QString &scratchFolder,
                               const Knowledge &knowledge, const Facts &known, const Task &task)
{
    Report report;
    report.log = path;
    Facts facts = known;
    const QString head = headOf(path, encoding);
    const std::optional<StoredFindings> shared =
        looksLikeReport(head) ? readSharedReport(path, encoding) : std::nullopt;
    if (const QByteArray unpacked = shared ? QByteArray() : logInJsonFile(path, head, encoding); !unpacked.isEmpty()) {
        report.log = scratchFolder + u"/unpacked.log"_s;
        if (const Status written = writeFileAtomically(report.log, unpacked); !written)
            return written.error();
    }
    if (shared) {
        // It tells of another machine, so this one's facts do not apply.
        facts = shared->diagnosis.facts;
        report.diagnosis = {.causes = shared->diagnosis.causes, .facts = facts};
        for (Finding &finding : report.diagnosis.causes) {
            finding.values.clear();
            for (Evidence &evidence : finding.evidence)
                evidence.line = 0;
        }
        report.log = scratchFolder + u"/report.log"_s;
        if (const Status written = writeFileAtomically(report.log, shared->log.toUtf8()); !written)
            return written.error();
        if (shared->log.trimmed().isEmpty())
            return report;
    }
    const Result<Diagnosis> diagnosis =
        diagnoseFile(report.log, report.log == path ? encoding : LogEncoding(), knowledge, facts, task);
    if (!diagnosis)
        return diagnosis.error();
    // A blocked plan has causes that no log shows.
    if (namesACause(diagnosis->causes.value(0)) || !namesACause(report.diagnosis.causes.value(0)))
        report.diagnosis = *diagnosis;
    return report;
}

} // namespace tw
