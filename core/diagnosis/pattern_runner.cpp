#include "core/diagnosis/pattern_runner.h"

#include "core/base/text.h"

namespace tw {

QRegularExpressionMatch PatternRunner::search(const QRegularExpression &pattern, QStringView text, qsizetype from)
{
    constexpr qsizetype mostInterpreted = 8000;
    const auto run = [&](const QRegularExpression &expression) {
        return expression.matchView(text, from, QRegularExpression::NormalMatch,
                                    QRegularExpression::DontCheckSubjectStringMatchOption);
    };
    Use &use = m_uses[pattern.pattern().constData()];
    use.characters += text.size();
    if (use.characters > mostInterpreted)
        return run(pattern);
    if (use.interpreted.pattern().isEmpty())
        use.interpreted = QRegularExpression(u"(*NO_JIT)"_s + pattern.pattern(), pattern.patternOptions());
    // The interpreter counts more steps, and so reaches a pattern's limit sooner.
    const QRegularExpressionMatch match = run(use.interpreted);
    return match.isValid() ? match : run(pattern);
}

} // namespace tw
