#pragma once

#include "core/knowledge/finding.h"

namespace tw {

/// That letters of the log were lost; empty if none were. Each front end adds how the user names the encoding there.
QString lostLettersNote(const Diagnosis &diagnosis);

/// That a part of the log was only skimmed, and what to do about it; empty if all was read in full.
QString skimmingNote(const Diagnosis &diagnosis);

} // namespace tw
