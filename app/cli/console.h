#pragma once

#include "core/base/json_fwd.h"
#include "core/build/offers.h"
#include "core/project/checkup.h"

namespace tw::cli {

/// `run` ends with whichever code its program did.
enum ExitCode : int { Success = 0, Failure = 1, BadUsage = 2 };

/// Where the command line's words go. With --json, standard output holds one document and nothing else.
class Console
{
public:
    explicit Console(bool json = false) : m_json(json) {}

    bool wantsJson() const { return m_json; }

    /// A line of the answer; dropped under --json.
    void say(const QString &line = {}) const;
    /// The answer under --json; dropped otherwise.
    void answer(const Json &document) const;
    /// Tells of the error, and gives its exit code. `fields` are those that the command's document always has.
    ExitCode fail(const Error &error, const Json &fields) const;
    ExitCode fail(const Error &error) const;

    static void writeOutput(const QByteArray &bytes);
    /// Progress and warnings, on standard error.
    static void tell(const QString &line);
    static void tellAll(const QStringList &lines);
    static void tellRaw(const QByteArray &bytes);
    /// Asks at a terminal; empty when there is none.
    static QString ask(const QString &question);

    /// Set by Ctrl+C.
    static Cancellation cancellation();
    /// Tells each new activity, and stops on Ctrl+C.
    static Task task();

private:
    bool m_json;
};

/// With a context, the fixes are weighed against that machine.
QStringList describeDiagnosis(const Diagnosis &diagnosis, const Knowledge &knowledge,
                              const std::optional<FixContext> &context = {}, const QStringList &tried = {});
QStringList describeFix(const FixInfo &fix);
QStringList describePreview(const FixInfo &fix, const FixPreview &preview);
QStringList describeCheckup(const Checkup &checkup, const Knowledge &knowledge);
Json checkupToJson(const Checkup &checkup, const Knowledge &knowledge);

} // namespace tw::cli
