#include "core/log/log_window.h"

#include "core/log/normal_form.h"

#include <algorithm>
#include <cstring>

// A console or a forum wraps long lines, and the paste keeps no sign of where. The rows' widths tell:
//
//     C:\src\a.cu(3): fatal error C1083: Canno|  MidWord: the row ends at the straight edge that others share.
//     t open include file: 'Python.h': No such|  MidWord: the next row has kept its space.
//      file or directory                      |  Break: the next row's first word would have fitted.
//     ninja: build stopped: subcommand failed.|
//
// Wrapping at words leaves a ragged edge instead, with many rows ending just short of it.

namespace tw {
namespace {

constexpr int longestRow = 8000;
constexpr int longestUtf8Character = 4;
constexpr int longestWrap = 100; ///< In rows.

// In characters.
constexpr int narrowestConsole = 40;
constexpr int narrowestUsualConsole = 79;
constexpr int widestConsole = 320;
constexpr int nearEdge = 10;      ///< How far short of the edge wrapping at words may leave a row.
constexpr int widthError = 8;     ///< By how much tabs and wide letters may put a row's width off.
constexpr int repeatedStart = 10; ///< Rows that start alike for this long are probably two messages of one kind.
constexpr int judgedStart = 400;  ///< Enough of a row to see whether it starts a message.

// In rows, on each side of the one that is judged.
constexpr int rowsCompared = 16;
constexpr int closeRows = 2;
constexpr int rowsInDoubt = 4;

bool isUsualWidth(int width)
{
    return width == narrowestUsualConsole || width == 80 || width == 100 || width == 119 || width == 120;
}

int characterCount(QByteArrayView utf8)
{
    return int(std::count_if(utf8.begin(), utf8.end(), [](char byte) { return (uchar(byte) & 0xC0) != 0x80; }));
}

bool isCompilerFlag(QByteArrayView text)
{
    text = text.sliced(text.startsWith('"') ? 1 : 0);
    return text.size() > 1 && (text[0] == '-' || text[0] == '/') && text[1] >= 'A' && text[1] <= 'Z';
}

int firstWordWidth(QByteArrayView text)
{
    text.truncate(std::min<qsizetype>(text.size(), widestConsole));
    const qsizetype space = text.indexOf(' ');
    return characterCount(space < 0 ? text : text.first(space));
}

} // namespace

/// The right edge of the rows around one.
struct LogWindow::Margin
{
    int width = 0;
    int rowsAtEdge = 0;
    int rowsNearEdge = 0; ///< But not at it.

    bool fitsAConsole() const { return width >= narrowestConsole && width <= widestConsole; }

    /// As a console leaves it. At a usual width, one row is enough to show that.
    bool isStraight() const { return rowsAtEdge >= (isUsualWidth(width) ? 1 : 2) && rowsAtEdge > rowsNearEdge; }

    /// As wrapping at words leaves it.
    bool isRagged() const
    {
        constexpr int fewestRows = 4;
        return rowsAtEdge + rowsNearEdge >= fewestRows;
    }
};

/// A row and the next.
struct LogWindow::RowPair
{
    QByteArrayView upper;
    QByteArrayView lower;
    int upperWidth = 0;

    /// Like two warnings about one file. The flags of a wrapped command also start alike, and do not count.
    bool startAlike() const
    {
        return upper.size() > repeatedStart && lower.startsWith(upper.first(repeatedStart)) && !isCompilerFlag(lower);
    }
};

QByteArrayView LogWindow::fill(QByteArrayView text, qsizetype size, int rows)
{
    // The bytes are copied once at the end, and the rows then get their prefixes.
    const int firstNew = rowCount();
    const qsizetype before = m_text.size();
    qsizetype used = 0;
    while (used < text.size() && m_open < size && rowCount() < rows) {
        const qsizetype held = before + used - m_open;
        const qsizetype room = std::min(text.size() - used, std::max<qsizetype>(longestRow - held, 0) + 1);
        // A log of blank lines would spend most of its time in calls of memchr().
        const char *start = text.data() + used;
        if (const void *end = *start == '\n' ? start : std::memchr(start, '\n', size_t(room))) {
            used = static_cast<const char *>(end) - text.data() + 1;
            addRow(int(before + used - m_open - 1), false);
            continue;
        }
        used += room;
        // The byte past the limit starts the next row, unless it is in the middle of a character.
        const bool inCharacter =
            (uchar(text[used - 1]) & 0xC0) == 0x80 && held + room < longestRow + longestUtf8Character;
        if (held + room > longestRow && !inCharacter)
            addRow(int(held + room - 1), true);
    }
    m_text.append(text.first(used));
    for (int i = firstNew; i < rowCount(); ++i) {
        Row &row = m_rows[i];
        if (row.size > 0 && (i == 0 || m_rows[i - 1].number != row.number))
            row.prefix = prefixOf({m_text.constData() + row.begin, row.size});
    }
    return text.sliced(used);
}

void LogWindow::addRow(int size, bool isCut)
{
    Row &row = m_rows.emplace_back();
    row.number = m_number;
    row.begin = m_open;
    row.size = size;
    row.seam = isCut ? Seam::Cut : Seam::NotJudged;
    m_open += isCut ? size : size + 1;
    m_number += isCut ? 0 : 1;
}

void LogWindow::dropRowsBefore(int row)
{
    const int bytes = m_open - int(bytesFrom(row));
    std::memmove(m_text.data(), m_text.constData() + bytes, size_t(m_text.size() - bytes));
    m_text.resize(m_text.size() - bytes);
    m_open -= bytes;
    m_rows.erase(m_rows.begin(), m_rows.begin() + row);
    for (Row &kept : m_rows)
        kept.begin -= bytes;
}

int LogWindow::widthOf(int row) const
{
    const Row &entry = m_rows[row];
    // A row this long is wider than any console, whatever its letters, so they need not be counted.
    if (entry.width < 0 && entry.size > 3 * widestConsole)
        entry.width = entry.size;
    else if (entry.width < 0)
        entry.width = characterCount({m_text.constData() + entry.begin, entry.size});
    return entry.width;
}

bool LogWindow::standsAlone(int row) const
{
    const Row &entry = m_rows[row];
    if (!entry.startsMessage) {
        const QByteArrayView text = content(row);
        const QByteArrayView start = text.first(std::min<qsizetype>(text.size(), judgedStart));
        m_work += work::judgingRow.of(start.size());
        entry.startsMessage = text.isEmpty() || startsLikeMessage(normalForm(QString::fromUtf8(start)));
    }
    const int job = entry.prefix.job;
    return *entry.startsMessage || (job != 0 && row > 0 && jobOf(row - 1) != 0 && jobOf(row - 1) != job);
}

LogWindow::Margin LogWindow::marginAround(int row) const
{
    const int first = std::max(row - rowsCompared, 0);
    const int last = std::min(row + rowsCompared, rowCount() - 1);
    m_work += work::findingMargin;
    Margin margin;
    for (int i = first; i <= last; ++i)
        margin.width = std::max(margin.width, widthOf(i));
    // A wrapped paste may stand among lines that were not wrapped.
    const int own = widthOf(row);
    if (own < margin.width && isUsualWidth(own))
        margin.width = own;
    for (int i = first; i <= last; ++i) {
        const int gap = margin.width - widthOf(i);
        // Repeated warnings also make an even edge, but a message of its own follows each.
        const bool counts = gap >= 0 && gap <= nearEdge && i + 1 < rowCount() && !standsAlone(i + 1);
        margin.rowsAtEdge += counts && gap == 0 ? 1 : 0;
        margin.rowsNearEdge += counts && gap > 1 ? 1 : 0;
        // A wider row close by speaks against a console of this width.
        margin.rowsAtEdge -= gap < 0 && std::abs(i - row) <= closeRows ? 1 : 0;
    }
    return margin;
}

LogWindow::Seam LogWindow::seamAfter(int row) const
{
    if (row < 0 || row + 1 >= rowCount())
        return Seam::Break;
    if (m_rows[row].seam == Seam::NotJudged)
        m_rows[row].seam = judgeSeam(row);
    return m_rows[row].seam;
}

bool LogWindow::mayBeWrappedAfter(int row) const
{
    const Seam seam = seamAfter(row);
    return seam != Seam::Break && seam != Seam::Unlikely;
}

/// PowerShell wraps an error at any width, and leaves the space at each row's end.
bool LogWindow::isNarrowlyWrapped(int row) const
{
    const auto endsInOneSpace = [this](int at) {
        return at >= 0 && widthOf(at) < narrowestUsualConsole && content(at).endsWith(' ')
               && !content(at).endsWith("  ");
    };
    return endsInOneSpace(row) && (endsInOneSpace(row - 1) || endsInOneSpace(row + 1)) && !standsAlone(row + 1);
}

LogWindow::Seam LogWindow::judgeSeam(int row) const
{
    const RowPair rows{.upper = content(row), .lower = content(row + 1), .upperWidth = widthOf(row)};
    m_work += work::lookingAtSeam;
    if (rows.upper.isEmpty() || rows.lower.isEmpty() || rows.upperWidth > widestConsole)
        return Seam::Break;
    // A row is wrapped only when the next word does not fit. So the console was narrower than this.
    const int widthWithNextWord = rows.upperWidth + 1 + firstWordWidth(rows.lower);
    // The same in columns, of which a Chinese character takes two. Its bytes stand in for them.
    const int columnsWithNextWord = widthWithNextWord + m_rows[row].size - rows.upperWidth;
    const int fewestColumns = narrowestConsole + std::min(m_rows[row].prefix.length, narrowestConsole / 2);
    if (columnsWithNextWord < fewestColumns || columnsWithNextWord + widthError < widthOf(row + 1))
        return isNarrowlyWrapped(row) ? Seam::Doubtful : Seam::Break;

    const Margin margin = marginAround(row);
    const bool isFull = widthWithNextWord > margin.width;
    if (rows.startAlike()) {
        // Such rows make a straight edge by themselves, so only a ragged one counts.
        return isFull && margin.isRagged() && !margin.isStraight() ? Seam::Doubtful : Seam::Break;
    }
    if (standsAlone(row + 1)) {
        // The rest of a wrapped line can look like a new message by chance.
        const bool isConsoleEdge = margin.isStraight() || isUsualWidth(margin.width);
        return rows.upperWidth == margin.width && isConsoleEdge ? Seam::Doubtful : Seam::Break;
    }
    if (isFull && margin.fitsAConsole())
        return judgeFullRow(rows, margin);
    // One wrapped line may have been pasted among wider ones.
    const bool isLong = columnsWithNextWord + widthError > margin.width || columnsWithNextWord >= narrowestUsualConsole;
    return isLong ? Seam::Unlikely : Seam::Break;
}

/// For a row that had no room for the next word, and is followed by no new message.
LogWindow::Seam LogWindow::judgeFullRow(const RowPair &rows, const Margin &margin)
{
    const int roomLeft = margin.width - rows.upperWidth;
    if (margin.isStraight()) {
        if (roomLeft == 0)
            return Seam::MidWord;
        // The last column held a space, which the paste has trimmed.
        return roomLeft == 1 ? Seam::AtSpace : Seam::Doubtful;
    }
    if (!margin.isRagged())
        return Seam::Doubtful;
    // Wrapping at words still breaks inside a very long word, and after a hyphen that is not a flag's "-" or "--".
    const int lastWord = characterCount(rows.upper.sliced(rows.upper.lastIndexOf(' ') + 1));
    const bool isInLongWord = roomLeft == 0 && lastWord + firstWordWidth(rows.lower) > margin.width / 2;
    const bool isAfterHyphen = rows.upper.endsWith('-') && lastWord > 2;
    return isInLongWord || isAfterHyphen ? Seam::MidWord : Seam::AtSpace;
}

LogWindow::Line LogWindow::lineAt(int row) const
{
    const auto isWrap = [this](int at) {
        const Seam seam = seamAfter(at);
        // A forced break now and then bounds a line, and is the same from whichever row the line is looked at.
        return (seam == Seam::MidWord || seam == Seam::AtSpace) && m_rows[at].number % longestWrap != 0;
    };
    Line line{.first = row, .last = row};
    while (isWrap(line.first - 1))
        --line.first;
    while (isWrap(line.last))
        ++line.last;
    return line;
}

bool LogWindow::likelyHadSpace(int row) const
{
    const Seam seam = seamAfter(row);
    if (seam == Seam::Cut)
        return false;
    if (seam == Seam::AtSpace || content(row).endsWith(' '))
        return true;
    // An indent that all rows have was added later. One that only the next row has is the text's own space.
    int shared = m_rows[row].prefix.indent;
    for (int i = std::max(row - rowsInDoubt, 0); i <= std::min(row + rowsInDoubt, rowCount() - 1); ++i)
        shared = content(i).isEmpty() ? shared : std::min(shared, m_rows[i].prefix.indent);
    const int indent = m_rows[row + 1].prefix.indent;
    return indent > shared && (indent == 1 || indent != m_rows[row].prefix.indent);
}

Passage LogWindow::join(Line line, Glue glue) const
{
    QString text;
    QList<Passage::Start> starts;
    for (int row = line.first; row <= line.last; ++row) {
        const bool isCut = seamAfter(row) == Seam::Cut;
        QByteArrayView bytes = content(row);
        while (!isCut && bytes.endsWith(' '))
            bytes.chop(1);
        starts.append({.offset = text.size(), .line = m_rows[row].number});
        text += QString::fromUtf8(bytes);
        if (row < line.last && !isCut && (glue == Glue::Space || (glue == Glue::Likeliest && likelyHadSpace(row))))
            text += u' ';
    }
    m_work += work::readingLine.of(text.size());
    return {text, starts, line.first == 0 && line.last == rowCount() - 1};
}

Passage LogWindow::read(Line line) const
{
    return join(line, Glue::Likeliest);
}

QList<Passage> LogWindow::otherReadings(Line line, const Passage &likeliest) const
{
    Line wide = line;
    for (int i = 0; i < rowsInDoubt && seamAfter(wide.first - 1) != Seam::Break; ++i) {
        if (seamAfter(--wide.first) == Seam::Cut)
            break;
    }
    for (int i = 0; i < rowsInDoubt && seamAfter(wide.last) != Seam::Break; ++i) {
        if (seamAfter(wide.last++) == Seam::Cut)
            break;
    }
    QList<Passage> readings{likeliest};
    const auto add = [&](const Passage &passage) {
        const auto isSame = [&](const Passage &other) { return other.normal() == passage.normal(); };
        if (std::ranges::none_of(readings, isSame))
            readings << passage;
    };
    if (wide.first != wide.last) {
        for (const Glue glue : {Glue::Likeliest, Glue::Space, Glue::Nothing})
            add(join(wide, glue));
    }
    // Two or three rows may have filled the width by chance.
    for (int row = line.first; line.last != line.first && line.last - line.first < 3 && row <= line.last; ++row)
        add(read({.first = row, .last = row}));
    if (const std::optional<Passage> apart = likeliest.withMessagesApart())
        add(*apart);
    readings.removeFirst();
    return readings;
}

} // namespace tw
