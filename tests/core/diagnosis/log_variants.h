#pragma once

#include "core/diagnosis/diagnoser.h"

#include <functional>
#include <optional>

namespace tw::test {

/// One way in which a log reaches us.
struct LogVariant
{
    const char *name;
    std::function<QByteArray(const QStringList &)> make;
    bool losesLineBreaks = false;
};

QList<LogVariant> logVariants();

/// The names of the legacy code pages in which Windows saves some language.
QStringList legacyCodePages();

/// Whether Qt can write `codePage`. It needs ICU for that.
bool canWriteCodePage(const QString &codePage);

/// The log as Windows saves it in `codePage`. Nothing for plain ASCII, and for a language that is not saved in that
/// page.
std::optional<QByteArray> savedInCodePage(const QStringList &lines, const QString &codePage);

/// Harmless lines of a build.
QStringList buildNoise(int count, quint32 seed);

QByteArray plainLog(const QStringList &lines);

Diagnosis diagnosed(const Knowledge &knowledge, const QByteArray &log, const Facts &known = {},
                    KnownOutcome outcome = KnownOutcome::Unknown);

QStringList causeIdsOf(const Diagnosis &diagnosis);

} // namespace tw::test
