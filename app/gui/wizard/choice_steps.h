#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/wizard/draft.h"

namespace tw::gui {

QWidget *pythonStep(Draft &draft);
QWidget *toolsStep(Draft &draft);
QWidget *reviewStep(Draft &draft);

/// What the plan lacks, and the button that gets it all. Null where it lacks no tool.
QWidget *toolsOffer(QWidget *step, Draft &draft, const BuildReview &planned);
/// The same in a line, where a ready-made wheel is the better first try.
QWidget *quietToolsOffer(QWidget *step, Draft &draft, const BuildReview &planned);

/// The rarely needed choices, folded away.
QWidget *advancedOptions(Draft &draft);

/// Shows `content` for each new plan, and otherwise why there is none.
QWidget *followingPlan(Draft &draft, const std::function<QList<Item>(const BuildReview &)> &content);

/// "Visual Studio and CUDA", or what stands for that on this system.
QString toolsStepTitle();

} // namespace tw::gui
