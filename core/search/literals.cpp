#include "core/search/literals.h"

#include "core/log/normal_form.h"

#include <QStringList>

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

namespace tw {
namespace {

qsizetype shortestOf(const LiteralChoice &choice)
{
    const auto size = [](const Literal &literal) { return literal.skeleton.size(); };
    return size(*std::ranges::min_element(choice, {}, size));
}

/// Reads just enough of the syntax to be safe: whatever it does not follow counts as "any text".
class LiteralFinder
{
public:
    explicit LiteralFinder(QStringView pattern) : m_rest(pattern) {}

    QList<LiteralNeeds> needs() { return alternatives(0).needs; }

private:
    static constexpr int deepestGroup = 30;
    static constexpr qsizetype mostSpellings = 24;

    struct Alternatives
    {
        QList<LiteralNeeds> needs;
        QStringList spellings; ///< All that they can match, if they are plain words; else empty.
        QStringList starts;    ///< Each match begins with one of these.
    };

    struct Atom
    {
        std::optional<QStringView> text; ///< Empty for one that leaves no trace in a skeleton.
        LiteralNeeds needs;              ///< A group's.
        QStringList spellings;           ///< A group's.
        QStringList starts;              ///< A group's.
        bool isDigit = false;
    };

    /// One alternative.
    struct Sequence
    {
        LiteralNeeds needs;
        QStringList starts;
        bool isPlain = true; ///< Its starts are then all that it can match.
    };

    enum class Count { Once, Optional, Repeated };

    bool take(QStringView text)
    {
        const bool found = !m_rest.isEmpty() && m_rest.front() == text.front() && m_rest.startsWith(text);
        m_rest = m_rest.sliced(found ? text.size() : 0);
        return found;
    }

    QStringView takeCharacters(qsizetype count)
    {
        const QStringView taken = m_rest.left(count);
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    /// The ASCII at the front that stands for itself, without a last character that a count may apply to.
    QStringView takePlainText()
    {
        const auto isPlain = [](QChar unit) {
            return unit.unicode() < 0x80 && (unit.isLetterOrNumber() || unit == u' ' || unit == u'_');
        };
        return takeCharacters(std::max<qsizetype>(std::ranges::find_if_not(m_rest, isPlain) - m_rest.begin() - 1, 0));
    }

    QStringView takeThrough(QChar end) { return takeCharacters(m_rest.indexOf(end) + 1); }

    Alternatives alternatives(int depth)
    {
        Alternatives all;
        bool arePlain = true;
        do {
            const Sequence one = sequence(depth);
            arePlain = arePlain && one.isPlain;
            all.needs << one.needs;
            all.starts << one.starts;
        } while (take(u"|"));
        if (m_lost || std::ranges::any_of(all.needs, &LiteralNeeds::isEmpty))
            all.needs.clear();
        if (m_lost)
            all.starts.clear();
        if (arePlain)
            all.spellings = all.starts;
        return all;
    }

    Sequence sequence(int depth)
    {
        Sequence found;
        // "(Error|Exception): " is a run with two spellings, each rarer than any of its parts.
        QStringList run{QString()};
        while (!m_lost && !m_rest.isEmpty() && m_rest.front() != u'|' && m_rest.front() != u')') {
            if (const QStringView word = takePlainText(); !word.isEmpty()) {
                for (QString &spelling : run)
                    spelling += word;
                continue;
            }
            const bool excludesColon = m_rest.startsWith(u"[^ :]");
            const Atom item = atom(depth);
            const Count times = count();
            if (item.text && times != Count::Once && skeletonOf(*item.text).isEmpty())
                continue;
            const bool isNeeded = times != Count::Optional;
            if (isNeeded) {
                for (QString &spelling : run)
                    spelling += item.text.value_or(excludesColon ? QStringView(u" ") : QStringView());
                found.needs << item.needs;
            }
            if (times == Count::Once && (item.text || extend(run, item.spellings)))
                continue;
            // "Program(?: is|: n.est)" has no fixed spellings, but a match holds "Program is" or "Program: n".
            if (isNeeded && run != QStringList{QString()})
                extend(run, item.starts);
            addRun(found.needs, run, isNeeded && item.isDigit);
            if (std::exchange(found.isPlain, false))
                found.starts = run;
            run = {QString()};
        }
        addRun(found.needs, run, false);
        if (found.isPlain)
            found.starts = run;
        return found;
    }

    static bool extend(QStringList &run, const QStringList &endings)
    {
        if (endings.isEmpty() || run.size() * endings.size() > mostSpellings)
            return false;
        QStringList longer;
        for (const QString &start : run) {
            for (const QString &ending : endings)
                longer << start + ending;
        }
        run = longer;
        return true;
    }

    static void addRun(LiteralNeeds &needs, const QStringList &run, bool digitFollows)
    {
        LiteralChoice choice;
        for (const QString &spelling : run) {
            Literal literal{spelling.isEmpty() ? QByteArray() : skeletonOf(spelling)};
            if (literal.skeleton.size() < shortestLiteral)
                return;
            if (literal.skeleton.size() > longestLiteral)
                literal.skeleton.truncate(longestLiteral);
            else if (digitFollows)
                literal.next = Literal::Next::Digit;
            else if (spelling.endsWith(u": ") || spelling.endsWith(u": '"))
                literal.next = Literal::Next::NoScope;
            if (!choice.contains(literal))
                choice << literal;
        }
        if (!needs.contains(choice))
            needs << choice;
    }

    Atom atom(int depth)
    {
        const QStringView character = takeCharacters(m_rest.front().isHighSurrogate() ? 2 : 1);
        switch (character.front().unicode()) {
        case u'(':
            return group(depth + 1);
        case u'[':
            return characterClass();
        case u'\\':
            return escape();
        case u'.':
        case u'^':
        case u'$':
            return {};
        default:
            return literal(character);
        }
    }

    /// A letter whose two cases have different skeletons cannot be looked for.
    static Atom literal(QStringView character)
    {
        if (character.front().unicode() >= 0x80
            && skeletonOf(character.toString().toLower()) != skeletonOf(character.toString().toUpper()))
            return {};
        return {.text = character};
    }

    Atom escape()
    {
        const QStringView letter = takeCharacters(1);
        if (letter.isEmpty())
            return {};
        if (!letter.front().isLetterOrNumber())
            return literal(letter);
        if (letter == u"d")
            return {.isDigit = true};
        if (QStringView(u"sbB").contains(letter))
            return {.text = QStringView()};
        if (QStringView(u"xpPgk").contains(letter)) {
            if (m_rest.startsWith(u'{') || m_rest.startsWith(u'<'))
                takeThrough(m_rest.front() == u'{' ? u'}' : u'>');
            else
                takeCharacters(letter == u"x" ? 2 : 1);
        } else if (letter.front().isDigit()) {
            while (!m_rest.isEmpty() && m_rest.front().isDigit())
                takeCharacters(1);
        }
        m_lost = m_lost || QStringView(u"Qco").contains(letter);
        return {};
    }

    Atom characterClass()
    {
        static constexpr QStringView digits = u"0123456789-";
        const QStringView members = m_rest.left(m_rest.indexOf(u']'));
        const bool isDigit = !members.isEmpty() && members.front() != u'-' && members.back() != u'-'
                             && std::ranges::all_of(members, [](QChar member) { return digits.contains(member); });
        bool leavesTrace = take(u"^");
        leavesTrace = take(u"]") || leavesTrace;
        while (!m_rest.isEmpty() && !take(u"]")) {
            if (m_rest.startsWith(u"[:") && m_rest.contains(u":]")) {
                takeThrough(u']');
                leavesTrace = true;
            } else if (!take(u"\\s")) {
                take(u"\\");
                leavesTrace = !skeletonOf(takeCharacters(1)).isEmpty() || leavesTrace;
            }
        }
        return leavesTrace ? Atom{.isDigit = isDigit} : Atom{.text = QStringView()};
    }

    Atom group(int depth)
    {
        const bool looksAround = take(u"?=") || take(u"?!") || take(u"?<=") || take(u"?<!");
        if (!looksAround && (take(u"?<") || take(u"?P<"))) {
            takeThrough(u'>');
        } else if (!looksAround && !take(u"?:") && !take(u"?>") && !take(u"?|") && !take(u"?-i:") && !take(u"?i:")) {
            if (take(u"?i)") || take(u"?-i)"))
                return {.text = QStringView()};
            m_lost = m_lost || m_rest.startsWith(u'?') || m_rest.startsWith(u'*');
        }
        m_lost = m_lost || depth > deepestGroup;
        const Alternatives inner = alternatives(depth);
        take(u")");
        if (looksAround)
            return {};
        if (inner.needs.size() <= 1)
            return {.needs = inner.needs.value(0), .spellings = inner.spellings, .starts = inner.starts};
        LiteralChoice any;
        for (const LiteralNeeds &needs : inner.needs)
            any << std::ranges::max(needs, {}, shortestOf);
        return {.needs = {any}, .spellings = inner.spellings, .starts = inner.starts};
    }

    Count count()
    {
        if (m_rest.isEmpty() || !QStringView(u"?*+{").contains(m_rest.front()))
            return Count::Once;
        Count times = Count::Repeated;
        if (take(u"?") || take(u"*")) {
            times = Count::Optional;
        } else if (m_rest.size() > 2 && m_rest[0] == u'{' && (m_rest[1].isDigit() || m_rest[1] == u',')) {
            times = m_rest[1] == u'0' || m_rest[1] == u',' ? Count::Optional : Count::Repeated;
            m_lost = takeThrough(u'}').contains(u'|') || m_lost;
        } else if (!take(u"+")) {
            return Count::Once;
        }
        if (!take(u"?"))
            take(u"+");
        return times;
    }

    QStringView m_rest;
    bool m_lost = false; ///< Met syntax that changes the meaning of what follows.
};

} // namespace

bool Literal::isAt(QByteArrayView text, qsizetype offset) const
{
    const qsizetype end = offset + skeleton.size();
    if (offset < 0 || end > text.size() || text[offset] != skeleton.front() || text[end - 1] != skeleton.back()
        || !text.sliced(offset).startsWith(skeleton))
        return false;
    const QByteArrayView after = text.sliced(end);
    if (next == Next::Digit)
        return !after.isEmpty() && after.front() >= '0' && after.front() <= '9';
    // A scope can also follow a label, but that makes three colons.
    return next == Next::Anything || !after.startsWith(':') || after.startsWith("::");
}

QList<LiteralNeeds> requiredLiterals(QStringView pattern)
{
    return LiteralFinder(pattern).needs();
}

bool holdsLiterals(QByteArrayView skeleton, const QList<LiteralNeeds> &alternatives)
{
    const std::string_view text(skeleton.data(), size_t(skeleton.size()));
    const auto isThere = [&](const Literal &literal) {
        const std::string_view word(literal.skeleton.constData(), size_t(literal.skeleton.size()));
        size_t at = text.find(word);
        while (at != std::string_view::npos && !literal.isAt(skeleton, qsizetype(at)))
            at = text.find(word, at + 1);
        return at != std::string_view::npos;
    };
    return std::ranges::any_of(alternatives, [&](const LiteralNeeds &needs) {
        return std::ranges::all_of(needs,
                                   [&](const LiteralChoice &choice) { return std::ranges::any_of(choice, isThere); });
    });
}

} // namespace tw
