#pragma once

#include "core/base/task.h"
#include "core/knowledge/knowledge.h"

class QIODevice;

namespace tw {

/// What the caller knows of the build's end, apart from its log.
enum class KnownOutcome { Unknown, Failed, Succeeded };

/// Diagnoses a log in one pass, as its bytes arrive.
class Diagnoser
{
public:
    /// `known` holds facts about the machine. What the log itself says comes first.
    explicit Diagnoser(const Knowledge &knowledge, const Facts &known = {});
    ~Diagnoser();
    Q_DISABLE_COPY_MOVE(Diagnoser)

    void feed(QByteArrayView bytes);

    /// The recognised causes so far, for a live build; never `unknown` or `log-incomplete`.
    Diagnosis current() const;

    /// A failed build always gets a cause, and a successful one none.
    Diagnosis finish(KnownOutcome outcome = KnownOutcome::Unknown);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// An empty log, one that is not plain text and one over 2 GB are bad input. `origin` names it in the error.
Result<Diagnosis> diagnoseDevice(QIODevice &log, const QString &origin, const Knowledge &knowledge,
                                 const Facts &known = {}, const Task &task = {});
Result<Diagnosis> diagnoseFile(const QString &path, const Knowledge &knowledge, const Facts &known = {},
                               const Task &task = {});

/// The same for a log whose encoding the user has named.
Result<Diagnosis> diagnoseDevice(QIODevice &log, const QString &origin, const LogEncoding &encoding,
                                 const Knowledge &knowledge, const Facts &known = {}, const Task &task = {});
Result<Diagnosis> diagnoseFile(const QString &path, const LogEncoding &encoding, const Knowledge &knowledge,
                               const Facts &known = {}, const Task &task = {});

} // namespace tw
