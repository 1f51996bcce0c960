#include "app/gui/log/log_model.h"

#include "core/base/text.h"

#include <QFile>

namespace tw::gui {

void LogModel::open(const QString &path, bool growing)
{
    m_job.drop();
    m_path = path;
    m_problem.clear();
    m_lines.clear();
    m_errorLines.clear();
    m_longestLine = 0;
    m_complete = {};
    if (!growing)
        m_complete.cancel();
    if (!path.isEmpty()) {
        const auto read = [this, path, complete = m_complete](const Worker &worker) {
            return indexLog(path, complete, worker,
                            [&](const QList<LineEnd> &lines) { worker.post([this, lines] { append(lines); }); });
        };
        m_job.start(read, [this](const Status &status) {
            m_problem = status ? QString() : status.error().text();
            emit grew();
        });
    }
    emit wasReset();
}

ByteRange LogModel::range(int line) const
{
    return {.begin = line == 0 ? 0 : m_lines[size_t(line) - 1].offset(), .end = m_lines[size_t(line)].offset()};
}

QString LogModel::text(int line) const
{
    // Not kept open, since Windows would then refuse to delete the log.
    QFile file(m_path);
    const ByteRange bytes = range(line);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !file.seek(bytes.begin))
        return {};
    const qint64 size = bytes.end - bytes.begin;
    QString text = QString::fromUtf8(file.read(std::min(size, longestShownLine)));
    text.remove(u'\n').remove(u'\r').replace(u'\t', u"    "_s);
    return size > longestShownLine ? text + u'…' : text;
}

void LogModel::append(const QList<LineEnd> &lines)
{
    for (const LineEnd &line : lines) {
        const qint64 begin = m_lines.empty() ? 0 : m_lines.back().offset();
        m_longestLine = std::max(m_longestLine, std::min(line.offset() - begin, longestShownLine));
        if (line.kind() == LineKind::Error)
            m_errorLines << lineCount();
        m_lines.push_back(line);
    }
    emit grew();
}

} // namespace tw::gui
