#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"
#include "core/build/offers.h"

namespace tw::gui {

/// What a fix touches and costs, in a line and a warning.
QLayout *fixCosts(const FixInfo &fix);

/// Calls `onAgreed` once the user has seen what the fix changes on disk, and accepted its licence. For a fix that
/// changes nothing on disk, that is at once. The offer must have a preview.
void reviewFix(QWidget *window, const FixOffer &offer, const FixContext &context, const QString &agreeText,
               const std::function<void()> &onAgreed);

/// How a change on disk ends: with a message on what was done, or without, where the page shows it anyway.
enum class Ending { Message, Quiet };

/// Reviews a fix and carries it out. After a change on disk the session looks at the machine again, and so it does
/// after a failure, since the offers on show may be out of date.
void carryOutFix(QWidget *window, Session &session, const FixOffer &offer, const FixContext &context,
                 const std::function<void(const Choices &)> &onApplied, Ending ending = Ending::Message);

} // namespace tw::gui
