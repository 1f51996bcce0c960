#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"

namespace tw::gui {

/// Each gets the item's place in Setup::items.
struct ItemActions
{
    std::function<void(qsizetype, bool)> tick;
    std::function<void(qsizetype, const QList<AgreedFix> &)> retry;
};

/// What is to be done or has been, then what can be ticked, and folded away what stays as it is.
QLayout *itemLists(Session &session, const Setup &setup, const ItemActions &actions);

/// Each node pack or script, those that fail first. Null while nothing is known of a lone project.
QLayout *loadList(Session &session, const Setup &setup);

} // namespace tw::gui
