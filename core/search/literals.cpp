#include "core/search/literals.h"

#include "core/log/normal_form.h"

#include <QStringList>

#include <algorithm>
#include <optional>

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
    };

    struct Atom
    {
        std::optional<QStringView> text; ///< Empty for one that leaves no trace in a skeleton.
        LiteralNeeds needs;              ///< A group's.
        QStringList spellings;           ///< A group's.
        bool isDigit = false;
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
            LiteralNeeds needs;
            const QStringList spellings = sequence(depth, needs);
            arePlain = arePlain && !spellings.isEmpty();
            all.needs << needs;
            all.spellings << spellings;
        } while (take(u"|"));
        if (m_lost || std::ranges::any_of(all.needs, &LiteralNeeds::isEmpty))
            all.needs.clear();
        if (m_lost || !arePlain)
            all.spellings.clear();
        return all;
    }

    /// Gives the sequence's spellings, if it is all plain words.
    QStringList sequence(int depth, LiteralNeeds &needs)
    {
        // "(Error|Exception): " is a run with two spellings, each rarer than any of its parts.
        QStringList run{QString()};
        bool isPlain = true;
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
                needs << item.needs;
            }
            if (times == Count::Once && (item.text || extend(run, item.spellings)))
                continue;
            addRun(needs, run, isNeeded && item.isDigit);
            run = {QString()};
            isPlain = false;
        }
        addRun(needs, run, false);
        return isPlain ? run : QStringList();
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
        return {character, {}};
    }

    Atom escape()
    {
        const QStringView letter = takeCharacters(1);
        if (letter.isEmpty())
            return {};
        if (!letter.front().isLetterOrNumber())
            return literal(letter);
        if (letter == u"d")
            return {std::nullopt, {}, {}, true};
        if (QStringView(u"sbB").contains(letter))
            return {QStringView(), {}};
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
        return leavesTrace ? Atom{std::nullopt, {}, {}, isDigit} : Atom{QStringView(), {}};
    }

    Atom group(int depth)
    {
        const bool looksAround = take(u"?=") || take(u"?!") || take(u"?<=") || take(u"?<!");
        if (!looksAround && (take(u"?<") || take(u"?P<"))) {
            takeThrough(u'>');
        } else if (!looksAround && !take(u"?:") && !take(u"?>") && !take(u"?|") && !take(u"?-i:") && !take(u"?i:")) {
            if (take(u"?i)") || take(u"?-i)"))
                return {QStringView(), {}};
            m_lost = m_lost || m_rest.startsWith(u'?') || m_rest.startsWith(u'*');
        }
        m_lost = m_lost || depth > deepestGroup;
        const Alternatives inner = alternatives(depth);
        take(u")");
        if (looksAround)
            return {};
        if (inner.needs.size() <= 1)
            return {std::nullopt, inner.needs.value(0), inner.spellings};
        LiteralChoice any;
        for (const LiteralNeeds &needs : inner.needs)
            any << std::ranges::max(needs, {}, shortestOf);
        return {std::nullopt, {any}, inner.spellings};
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

} // namespace tw
