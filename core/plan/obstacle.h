#pragma once

#include "core/plan/plan.h"

namespace tw {

/// A Blocker in the making, with the same fields.
struct Obstacle
{
    QString id;
    Sentence detail;
    Sentence remedy;
    QString fix;
    Facts values;
    bool stopsWheels = false;
};

/// Each leaves out what the plan says already: torch and the toolkit can both be too old for the same reason.
void addBlocker(Plan &plan, const Obstacle &obstacle);
void addNote(Plan &plan, const Sentence &note);

} // namespace tw
