#pragma once

#include "app/gui/kit/widgets.h"
#include "app/gui/session/session.h"

namespace tw::gui {

/// "ComfyUI portable  ·  Python 3.12.10  ·  torch 2.10.0+cu128"
QString describePython(const Python &python);

/// Every known Python to choose from, and the ways to point to another.
QWidget *pythonPicker(Session &session);

/// One line that names the chosen Python, with a button to change it.
QWidget *pythonBar(Session &session);
bool showsPythonBar(const QWidget *page);

} // namespace tw::gui
