#pragma once

#include "core/base/json.h"
#include "core/knowledge/adjustments.h"

#include <QRegularExpression>

// Fields that several kinds of knowledge file share. Each function records a fault in its reader.

namespace tw {

/// "format" must be 1.
void requireKnownFormat(const JsonReader &reader);

QString readIdField(const JsonReader &reader);

/// Whether a path leads out of the folder that it is relative to, or reads as an option.
bool leadsOutOfFolder(const QString &path);

/// No path may lead out of its folder.
void requireInnerPaths(const JsonReader &reader, const char *key, const QStringList &paths);

/// It compiles the pattern.
void requireValidPattern(const JsonReader &reader, const char *key, const QRegularExpression &pattern);

/// As readAdjustments(), and no other field is allowed.
Adjustments readCheckedAdjustments(const JsonReader &reader);

} // namespace tw
