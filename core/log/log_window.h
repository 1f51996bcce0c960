#pragma once

#include "core/log/line_prefix.h"
#include "core/log/passage.h"
#include "core/log/work.h"

#include <vector>

namespace tw {

/// The part of a transcoded log that is in memory, as rows: its lines, with very long ones cut. Whether rows were
/// wrapped is worked out only where somebody looks, from the widths of the rows around.
class LogWindow
{
public:
    /// Rows `first` to `last`, which a program printed as one line.
    struct Line
    {
        int first = 0;
        int last = 0;
    };

    /// Adds rows from the front of `text` until the window holds `size` bytes or `rows` rows, and gives the rest.
    QByteArrayView fill(QByteArrayView text, qsizetype size, int rows);
    void dropRowsBefore(int row);

    int rowCount() const { return int(m_rows.size()); }
    qsizetype bytesFrom(int row) const { return row < rowCount() ? m_open - m_rows[row].begin : 0; }
    qint64 lineNumberOf(int row) const { return m_rows[row].number; }
    /// Of the whole log so far.
    qint64 lineCount() const { return m_number - 1; }
    int jobOf(int row) const { return m_rows[row].prefix.job; }

    /// A row without its prefix.
    QByteArrayView content(int row) const
    {
        const Row &entry = m_rows[row];
        return {m_text.constData() + entry.begin + entry.prefix.length, entry.size - entry.prefix.length};
    }

    Line lineAt(int row) const;
    bool mayBeWrappedAfter(int row) const;

    /// The likeliest reading of a line.
    Passage read(Line line) const;

    /// Other readings, for when a console may have wrapped where it did not seem to, or have eaten a space.
    QList<Passage> otherReadings(Line line, const Passage &likeliest) const;

    /// Grows as lines are unwrapped and read.
    Work workDone() const { return m_work; }

private:
    /// What lies between a row and the next. log_window.cpp has an example.
    enum class Seam : uchar {
        NotJudged,
        Break,    ///< The program ended its line here.
        Unlikely, ///< Nearly surely a break: the row is shorter than a console would have left it among these rows.
        Doubtful, ///< Read as a break first, and as a wrap if that matches nothing.
        Cut,      ///< Made by us, in a very long line.
        MidWord,  ///< A console wrapped here.
        AtSpace   ///< A console wrapped here, and dropped a space.
    };
    enum class Glue { Likeliest, Nothing, Space };

    struct Row
    {
        qint64 number = 0;
        int begin = 0;
        int size = 0;
        LinePrefix prefix;
        mutable int width = -1;
        mutable Seam seam = Seam::NotJudged;
        mutable std::optional<bool> startsMessage;
    };

    struct Margin;
    struct RowPair;

    void addRow(int size, bool isCut);
    int widthOf(int row) const;
    bool standsAlone(int row) const;
    Margin marginAround(int row) const;
    Seam seamAfter(int row) const;
    bool isNarrowlyWrapped(int row) const;
    Seam judgeSeam(int row) const;
    static Seam judgeFullRow(const RowPair &rows, const Margin &margin);
    bool likelyHadSpace(int row) const;
    Passage join(Line line, Glue glue) const;

    QByteArray m_text;
    std::vector<Row> m_rows;
    int m_open = 0; ///< Where the row that has not ended yet starts.
    qint64 m_number = 1;
    mutable Work m_work = 0;
};

} // namespace tw
