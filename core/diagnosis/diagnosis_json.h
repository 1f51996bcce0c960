#pragma once

#include "core/knowledge/knowledge.h"

namespace tw {

/// The "causes" and "facts" of `diagnose --json`, with the causes described.
Json diagnosisToJson(const Diagnosis &diagnosis, const Knowledge &knowledge);

/// One entry of a cause's "fixes".
Json offeredFixToJson(const FixInfo &fix);

/// The same as diagnosisToJson() without any description, for storing. readDiagnosis() reads both.
Json diagnosisToJson(const Diagnosis &diagnosis);
Diagnosis readDiagnosis(const JsonReader &reader);

} // namespace tw
