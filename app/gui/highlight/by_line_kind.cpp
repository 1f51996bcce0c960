#include "app/gui/log/highlighter.h"

#include <QMap>

namespace tw::gui {

Highlighter makeHighlighter()
{
    const QMap<LineKind, Tone> tones{{LineKind::Command, Tone::Accent},
                                     {LineKind::Progress, Tone::Muted},
                                     {LineKind::Warning, Tone::Warning},
                                     {LineKind::Error, Tone::Bad}};
    return [tones](const QString &text, LineKind kind) {
        return QList<ColouredSpan>{{0, int(text.size()), tones.value(kind, Tone::Text)}};
    };
}

} // namespace tw::gui
