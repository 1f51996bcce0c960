#include "app/gui/log/highlighter.h"
#include "core/base/text.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>

namespace tw::gui {
namespace {

/// Runs resources/syntax/build-log.xml. Its styles map to the window's tones, so one theme serves both.
class SyntaxEngine : public KSyntaxHighlighting::AbstractHighlighter
{
public:
    SyntaxEngine()
    {
        // Made on a worker, and then used and deleted on the UI thread.
        m_repository.moveToThread(nullptr);
        AbstractHighlighter::setDefinition(m_repository.definitionForName(u"Torchwright Build Log"_s));
        // The first line compiles the patterns.
        spansOf(u"[1/2] a.cpp(3): warning C1: \"b\" -c /d"_s);
    }

    QList<ColouredSpan> spansOf(const QString &text)
    {
        // What matters stands at the start, and a command line can be thousands of characters long.
        constexpr int longestHighlighted = 600;
        highlightLine(QStringView(text).left(longestHighlighted), {});
        return std::exchange(m_spans, {});
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        using Style = KSyntaxHighlighting::Theme;
        static const QMap<Style::TextStyle, Tone> tones{{Style::Error, Tone::Bad},
                                                        {Style::Warning, Tone::Warning},
                                                        {Style::Information, Tone::Good},
                                                        {Style::Keyword, Tone::Accent},
                                                        {Style::Comment, Tone::Muted}};
        if (tones.contains(format.textStyle()))
            m_spans.append({offset, length, tones.value(format.textStyle())});
    }

private:
    KSyntaxHighlighting::Repository m_repository;
    QList<ColouredSpan> m_spans;
};

} // namespace

Highlighter makeHighlighter()
{
    return [engine = std::make_shared<SyntaxEngine>()](const QString &text, LineKind) { return engine->spansOf(text); };
}

} // namespace tw::gui
