#pragma once

#include "core/diagnosis/diagnoser.h"

#include <functional>

namespace tw::test {

/// One way in which a log reaches us.
struct LogVariant
{
    const char *name;
    std::function<QByteArray(const QStringList &)> make;
    bool losesLineBreaks = false;
};

QList<LogVariant> logVariants();

/// Harmless lines of a build.
QStringList buildNoise(int count, quint32 seed);

QByteArray plainLog(const QStringList &lines);

Diagnosis diagnosed(const Knowledge &knowledge, const QByteArray &log, const Facts &known = {},
                    KnownOutcome outcome = KnownOutcome::Unknown);

QStringList causeIdsOf(const Diagnosis &diagnosis);

} // namespace tw::test
