#pragma once

#include "app/gui/kit/theme.h"
#include "core/log/log_text.h"

#include <QList>

namespace tw::gui {

struct ColouredSpan
{
    int start = 0;
    int length = 0;
    Tone tone = Tone::Text;
};

/// Colours one line of a log, judged by itself.
using Highlighter = std::function<QList<ColouredSpan>(const QString &text, LineKind kind)>;

/// Slow enough to belong on a worker thread. The build picks one of the implementations in highlight/.
Highlighter makeHighlighter();

} // namespace tw::gui
