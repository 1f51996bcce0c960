#include "core/source/unified_diff.h"

#include <QList>

#include <algorithm>
#include <utility>

namespace tw {
namespace {

struct DiffLine
{
    char mark; ///< A space, '-' or '+'.
    QByteArrayView text;

    bool isChange() const { return mark != ' '; }
};

/// Each with its line ending.
QList<QByteArrayView> wholeLines(const QByteArray &bytes)
{
    QList<QByteArrayView> lines;
    for (qsizetype start = 0; start < bytes.size();) {
        const qsizetype lineBreak = bytes.indexOf('\n', start);
        const qsizetype end = lineBreak < 0 ? bytes.size() : lineBreak + 1;
        lines << QByteArrayView(bytes).sliced(start, end - start);
        start = end;
    }
    return lines;
}

/// Compares two files whose differences are small and local, as a patch's are. The result is always a right
/// diff, and nearly always the shortest.
class LineComparer
{
public:
    LineComparer(const QByteArray &before, const QByteArray &after)
        : m_before(wholeLines(before)), m_after(wholeLines(after))
    {}

    QList<DiffLine> compare()
    {
        QList<DiffLine> lines;
        while (m_old < m_before.size() || m_new < m_after.size()) {
            const auto [removed, added] = nextAgreement();
            for (qsizetype line = 0; line < removed && m_old < m_before.size(); ++line)
                lines << DiffLine{.mark = '-', .text = m_before.at(m_old++)};
            for (qsizetype line = 0; line < added && m_new < m_after.size(); ++line)
                lines << DiffLine{.mark = '+', .text = m_after.at(m_new++)};
            for (; agreesAfter(0, 0); ++m_old, ++m_new)
                lines << DiffLine{.mark = ' ', .text = m_before.at(m_old)};
        }
        return lines;
    }

private:
    bool agreesAfter(qsizetype removed, qsizetype added) const
    {
        return m_old + removed < m_before.size() && m_new + added < m_after.size()
               && m_before.at(m_old + removed) == m_after.at(m_new + added);
    }

    /// The fewest lines to remove and to add until both sides agree again.
    std::pair<qsizetype, qsizetype> nextAgreement() const
    {
        constexpr qsizetype reach = 100;
        for (qsizetype distance = 0; distance <= 2 * reach; ++distance) {
            for (qsizetype removed = 0; removed <= distance; ++removed) {
                if (agreesAfter(removed, distance - removed))
                    return {removed, distance - removed};
            }
        }
        return {reach, reach};
    }

    QList<QByteArrayView> m_before;
    QList<QByteArrayView> m_after;
    qsizetype m_old = 0;
    qsizetype m_new = 0;
};

/// Collects hunks, and counts the lines of both sides as it goes.
class HunkWriter
{
public:
    void write(const QList<DiffLine> &lines, qsizetype linesBefore)
    {
        const qsizetype oldCount = lines.size() - std::ranges::count(lines, '+', &DiffLine::mark);
        const qsizetype newCount = lines.size() - std::ranges::count(lines, '-', &DiffLine::mark);
        m_text +=
            "@@ -" + range(linesBefore - m_added, oldCount) + " +" + range(linesBefore - m_removed, newCount) + " @@\n";
        for (const DiffLine &line : lines) {
            m_text.append(line.mark).append(line.text);
            if (!line.text.endsWith('\n'))
                m_text += "\n\\ No newline at end of file\n";
        }
        m_added += lines.size() - oldCount;
        m_removed += lines.size() - newCount;
    }

    QByteArray text() const { return m_text; }

private:
    /// An empty range is named by the line before it.
    static QByteArray range(qsizetype linesBefore, qsizetype count)
    {
        return QByteArray::number(count == 0 ? linesBefore : linesBefore + 1) + ',' + QByteArray::number(count);
    }

    QByteArray m_text;
    qsizetype m_added = 0;
    qsizetype m_removed = 0;
};

/// A name with a space or a quote is written as a C string.
QByteArray nameInDiff(const QByteArray &name)
{
    QByteArray escaped = name;
    escaped.replace('\\', "\\\\").replace('"', "\\\"").replace('\t', "\\t").replace('\n', "\\n");
    return escaped == name && !name.contains(' ') ? name : '"' + escaped + '"';
}

} // namespace

QByteArray unifiedHunks(const QByteArray &before, const QByteArray &after)
{
    constexpr qsizetype context = 3;
    const QList<DiffLine> lines = LineComparer(before, after).compare();
    HunkWriter writer;
    for (qsizetype first = 0; first < lines.size(); ++first) {
        if (!lines.at(first).isChange())
            continue;
        qsizetype last = first;
        for (qsizetype line = first; line < lines.size() && line <= last + 2 * context + 1; ++line)
            last = lines.at(line).isChange() ? line : last;
        const qsizetype begin = std::max<qsizetype>(0, first - context);
        writer.write(lines.mid(begin, last + context + 1 - begin), begin);
        first = last;
    }
    return writer.text();
}

QByteArray fileDiff(const QString &path, const QByteArray &before, const QByteArray &after)
{
    if (before == after)
        return {};
    const QByteArray oldName = nameInDiff("a/" + path.toUtf8());
    const QByteArray newName = nameInDiff("b/" + path.toUtf8());
    // After a line "diff --git", git would count the path from the top of a repository around the source, and skip it.
    return "--- " + oldName + "\n+++ " + newName + '\n' + unifiedHunks(before, after);
}

} // namespace tw
