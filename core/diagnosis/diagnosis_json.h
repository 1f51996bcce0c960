#pragma once

#include "core/diagnosis/catalogue.h"

namespace tw {

class JsonReader;

/// "certain", "likely" or "possible".
QString confidenceId(Confidence confidence);

/// The same word in the user's language.
QString confidenceLabel(Confidence confidence);

/// The "confidence" of a finding or of a rule.
Confidence readConfidence(const JsonReader &reader);

/// The "causes" and "facts" of `diagnose --json`, with the causes described.
Json diagnosisToJson(const Diagnosis &diagnosis, const Catalogue &catalogue);

/// The same without any description, for storing. readDiagnosis() reads both.
Json diagnosisToJson(const Diagnosis &diagnosis);
Diagnosis readDiagnosis(const JsonReader &reader);

} // namespace tw
