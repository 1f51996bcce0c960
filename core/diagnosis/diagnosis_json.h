#pragma once

#include "core/knowledge/knowledge.h"

namespace tw {

/// The "causes" and "facts" of `diagnose --json`, with the causes described.
Json diagnosisToJson(const Diagnosis &diagnosis, const Knowledge &knowledge);

/// The same without any description, for storing. readDiagnosis() reads both.
Json diagnosisToJson(const Diagnosis &diagnosis);
Diagnosis readDiagnosis(const JsonReader &reader);

} // namespace tw
