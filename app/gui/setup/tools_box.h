#pragma once

#include "app/gui/kit/widgets.h"
#include "core/project/tools.h"

namespace tw::gui {

/// Offers a terminal and a launcher with the build tools, for code that compiles while it runs.
QWidget *toolsBox(const FixContext &context, const SetupTarget &target);

} // namespace tw::gui
