#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"

namespace tw::gui {

/// Builds the package of that recorded build again, for today's machine.
QPushButton *rebuildButton(Session &session, const QString &build);

/// The same for several, one after another. Null for none.
QPushButton *rebuildAllButton(Session &session, const QStringList &builds);

} // namespace tw::gui
