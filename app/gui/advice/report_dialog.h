#pragma once

#include "app/gui/session/lazy_knowledge.h"
#include "core/report/report.h"

class QWidget;

namespace tw::gui {

/// Shows exactly what a report would share, and lets the user copy it, save it or take it to the package's authors.
void openReportDialog(QWidget *window, const LazyKnowledge &knowledge, const Report &report);

} // namespace tw::gui
