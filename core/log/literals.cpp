#include "core/log/literals.h"

#include "core/log/normal_form.h"

#include <algorithm>
#include <optional>

namespace tw {
namespace {

qsizetype shortestOf(const LiteralChoice &choice)
{
    return std::ranges::min(choice, {}, &QByteArray::size).size();
}

/// Reads just enough of the syntax to be safe: whatever it does not follow counts as "any text".
class LiteralFinder
{
public:
    explicit LiteralFinder(QStringView pattern) : m_rest(pattern) {}

    QList<LiteralNeeds> alternatives(int depth)
    {
        QList<LiteralNeeds> all;
        do
            all << sequence(depth);
        while (take(u"|"));
        return m_lost || all.contains(LiteralNeeds()) ? QList<LiteralNeeds>() : all;
    }

private:
    static constexpr int deepestGroup = 30;

    struct Atom
    {
        std::optional<QString> text; ///< Empty for one that leaves no trace in a skeleton.
        LiteralNeeds needs;          ///< A group's.
    };

    enum class Count { Once, Optional, Repeated };

    bool take(QStringView text)
    {
        const bool found = m_rest.startsWith(text);
        m_rest = m_rest.sliced(found ? text.size() : 0);
        return found;
    }

    QStringView takeCharacters(qsizetype count)
    {
        const QStringView taken = m_rest.left(count);
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    QStringView takeThrough(QChar end) { return takeCharacters(m_rest.indexOf(end) + 1); }

    LiteralNeeds sequence(int depth)
    {
        LiteralNeeds needs;
        QString run;
        const auto endRun = [&] {
            if (const QByteArray skeleton = skeletonOf(run); skeleton.size() >= shortestLiteral)
                needs << LiteralChoice{skeleton.left(longestLiteral)};
            run.clear();
        };
        while (!m_lost && !m_rest.isEmpty() && m_rest.front() != u'|' && m_rest.front() != u')') {
            const Atom item = atom(depth);
            const Count times = count();
            if (item.text && times == Count::Once) {
                run += *item.text;
                continue;
            }
            if (item.text && skeletonOf(*item.text).isEmpty())
                continue;
            if (times != Count::Optional) {
                run += item.text.value_or(QString());
                needs << item.needs;
            }
            endRun();
        }
        endRun();
        return needs;
    }

    Atom atom(int depth)
    {
        if (take(u"("))
            return group(depth + 1);
        if (take(u"["))
            return characterClass();
        if (take(u"\\"))
            return escape();
        const QStringView character = takeCharacters(m_rest.front().isHighSurrogate() ? 2 : 1);
        if (QStringView(u".^$").contains(character))
            return {};
        return literal(character);
    }

    /// A letter whose two cases have different skeletons cannot be looked for.
    static Atom literal(QStringView character)
    {
        const QString text = character.toString();
        if (character.front().unicode() >= 0x80 && skeletonOf(text.toLower()) != skeletonOf(text.toUpper()))
            return {};
        return {text, {}};
    }

    Atom escape()
    {
        const QStringView letter = takeCharacters(1);
        if (letter.isEmpty())
            return {};
        if (!letter.front().isLetterOrNumber())
            return literal(letter);
        if (QStringView(u"sbB").contains(letter))
            return {QString(), {}};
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
        return leavesTrace ? Atom() : Atom{QString(), {}};
    }

    Atom group(int depth)
    {
        const bool looksAround = take(u"?=") || take(u"?!") || take(u"?<=") || take(u"?<!");
        if (!looksAround && (take(u"?<") || take(u"?P<"))) {
            takeThrough(u'>');
        } else if (!looksAround && !take(u"?:") && !take(u"?>") && !take(u"?|") && !take(u"?-i:") && !take(u"?i:")) {
            if (take(u"?i)") || take(u"?-i)"))
                return {QString(), {}};
            m_lost = m_lost || m_rest.startsWith(u'?') || m_rest.startsWith(u'*');
        }
        m_lost = m_lost || depth > deepestGroup;
        const QList<LiteralNeeds> inner = alternatives(depth);
        take(u")");
        if (looksAround || inner.isEmpty())
            return {};
        if (inner.size() == 1)
            return {std::nullopt, inner.first()};
        LiteralChoice any;
        for (const LiteralNeeds &needs : inner)
            any << std::ranges::max(needs, {}, shortestOf);
        return {std::nullopt, {any}};
    }

    Count count()
    {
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

QList<LiteralNeeds> requiredLiterals(QStringView pattern)
{
    return LiteralFinder(pattern).alternatives(0);
}

} // namespace tw
