#include "core/report/log_excerpt.h"

#include "core/log/log_text.h"
#include "core/platform/files.h"
#include "core/report/private_sections.h"

#include <QFile>

#include <deque>
#include <map>

namespace tw {
namespace {

constexpr qint64 linesBeforeEvidence = 4;
constexpr qint64 linesAfterEvidence = 6;
constexpr qsizetype shortExcerpt = 24'000;
constexpr qsizetype longestExcerptLine = 1500;

/// Keeps three budgets: the start, the surroundings of the evidence, and a moving end.
class ExcerptBuilder
{
public:
    ExcerptBuilder(const Diagnosis &diagnosis, qsizetype limit)
        : m_limit(limit), m_start(limit / 6), m_around(limit / 2)
    {
        for (const Finding &finding : diagnosis.causes) {
            for (const Evidence &evidence : finding.evidence)
                m_evidence.insert({evidence.line, evidence.text});
        }
    }

    void add(const QString &whole, qsizetype longest)
    {
        const auto nearest = m_evidence.lower_bound(++m_count - linesAfterEvidence);
        const auto exact = m_evidence.find(m_count);
        const bool isEvidence = exact != m_evidence.end();
        const bool isNear = nearest != m_evidence.end() && nearest->first <= m_count + linesBeforeEvidence;
        QString line = shortenedLine(whole, isNear && !isEvidence ? std::min(longest, m_limit / 60) : longest);
        if (isEvidence && line.size() < whole.size())
            line = shortenedLine(exact->second, longest);
        const qsizetype cost = line.size() + 1;
        if (m_start >= cost || (isNear && m_around >= (isEvidence ? cost : cost + m_limit / 8))) {
            (m_start >= cost ? m_start : m_around) -= cost;
            m_kept.emplace(m_count, line);
            m_size += cost;
        } else {
            m_start = 0;
            m_end.emplace_back(m_count, line);
            m_size += cost;
        }
        for (; m_size > m_limit && !m_end.empty(); m_end.pop_front())
            m_size -= m_end.front().second.size() + 1;
    }

    QString text()
    {
        m_kept.insert(m_end.begin(), m_end.end());
        QString text;
        qint64 last = 0;
        for (const auto &[number, line] : m_kept) {
            if (number > last + 1)
                text += u"[... lines %1-%2 left out ...]\n"_s.arg(last + 1).arg(number - 1);
            text += line + u'\n';
            last = number;
        }
        return text;
    }

private:
    qsizetype m_limit;
    qsizetype m_start;
    qsizetype m_around;
    qsizetype m_size = 0;
    qint64 m_count = 0;
    std::map<qint64, QString> m_evidence;
    std::map<qint64, QString> m_kept;
    std::deque<std::pair<qint64, QString>> m_end;
};

} // namespace

QString shortenedLine(const QString &line, qsizetype limit)
{
    return line.size() <= limit ? line : line.left(line.lastIndexOf(u' ', limit) + 1) + u"[...]"_s;
}

Status readLogLines(const QString &path, const Task &task, const std::function<Status(const QString &)> &onLines)
{
    return readLogLines(path, LogEncoding(), task, onLines);
}

Status readLogLines(const QString &path, const LogEncoding &encoding, const Task &task,
                    const std::function<Status(const QString &)> &onLines)
{
    constexpr qint64 chunk = qint64(1) << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return readError(file);
    LogTranscoder transcoder(encoding);
    QByteArray pending;
    for (bool atEnd = false; !atEnd;) {
        if (task.isCancelled())
            return cancelled();
        const QByteArray bytes = file.read(chunk);
        atEnd = bytes.isEmpty();
        pending += atEnd ? transcoder.finish() : transcoder.feed(bytes);
        const qsizetype whole = atEnd ? pending.size() : pending.lastIndexOf('\n') + 1;
        if (whole == 0)
            continue;
        if (Status handled = onLines(QString::fromUtf8(pending.first(whole))); !handled)
            return handled;
        pending.remove(0, whole);
    }
    return Done{};
}

Result<QString> excerptOfLog(const QString &path, const Diagnosis &diagnosis, bool whole, qsizetype limit,
                             const Task &task, const Knowledge &knowledge)
{
    PrivateSections sections(knowledge);
    const bool fits = whole && sizeOnDisk(path) <= limit;
    ExcerptBuilder excerpt(diagnosis, whole ? limit : std::min(limit, shortExcerpt));
    QString all;
    const Status read = readLogLines(path, diagnosis.encoding, task, [&](const QString &given) {
        const QString lines = sections.without(given);
        if (fits) {
            all += lines;
            return Done{};
        }
        for (const QString &line : (lines.endsWith(u'\n') ? lines.chopped(1) : lines).split(u'\n'))
            excerpt.add(line, whole ? std::max(longestExcerptLine, limit / 100) : longestExcerptLine);
        return Done{};
    });
    if (!read)
        return read.error();
    return fits ? all : excerpt.text();
}

} // namespace tw
