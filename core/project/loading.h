#pragma once

#include "core/project/setup_record.h"
#include "core/project/survey.h"

// Whether node packs and scripts load: by ComfyUI's own log, or by trying.

namespace tw {

/// Gives the set-up a line for each pack or script, with what the latest log says of it. Nothing is run.
void listLoads(Setup &setup, const Survey &survey, const std::optional<SetupRecord> &last, const Knowledge &knowledge,
               const Task &task);

/// Runs the project's code: ComfyUI with its own test flag and scratch folders, or each script's imports.
void testLoading(Setup &setup, const Knowledge &knowledge, const BuildObserver &observer);

} // namespace tw
