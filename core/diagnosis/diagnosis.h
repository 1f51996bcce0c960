#pragma once

#include "core/platform/text.h"

#include <QList>

namespace tw {

enum class Confidence { Possible, Likely, Certain };

struct Evidence
{
    qint64 line = 0; ///< From 1, in the log as it was given; 0 for evidence that is no log line.
    QString text;
};

/// One cause, as found. It holds no sentence of ours, so a stored one can be described in any language.
struct Finding
{
    QString id;
    Confidence confidence = Confidence::Possible;
    QList<Evidence> evidence;
    Facts values; ///< What its patterns' named groups captured. Data from a log: never a path to act on.
};

struct Diagnosis
{
    QList<Finding> causes; ///< Best first; empty for a good build.
    Facts facts;
};

} // namespace tw
