#pragma once

#include "core/base/sentence.h"

#include <utility>
#include <variant>

namespace tw {

/// An expected failure, in words for the user: what went wrong, and what to do next.
struct Error
{
    enum class Kind { BadInput, Failed, Cancelled };

    Kind kind = Kind::Failed;
    QString message;
    QString nextStep;
    /// What `message` and `nextStep` were made from, where that is known.
    Sentence messageSource;
    Sentence nextStepSource;
    /// Their texts at that moment. A difference from these means an edit, and not merely another language.
    QString messageAsMade;
    QString nextStepAsMade;

    QString text() const;

    /// The same texts, for storing or for making another error.
    Sentence messageSentence() const;
    Sentence nextStepSentence() const;
    Sentence sentence() const;
};

Error badInput(const Sentence &message, const Sentence &nextStep = {});
Error failure(const Sentence &message, const Sentence &nextStep = {});
Error badInput(const QString &message, const QString &nextStep = {});
Error failure(const QString &message, const QString &nextStep = {});
Error cancelled();

/// A line of Torchwright's source. It stands in for std::source_location, which clang 14 lacks.
struct CodePlace
{
    const char *file;
    int line;

    /// As a default argument, this gives the caller's place.
    static CodePlace current(const char *file = __builtin_FILE(), int line = __builtin_LINE())
    {
        return {.file = file, .line = line};
    }
};

/// Notes in Torchwright's own log an error that nobody is told of.
void logDroppedError(const Error &error, CodePlace place = CodePlace::current());

/// Notes an error that the user is told of. Bad input is no fault of Torchwright's, and alone writes no log file.
void logShownError(const Error &error);

/// A value, or the Error that explains its absence.
template<typename T>
class [[nodiscard]] Result
{
public:
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    bool ok() const { return m_state.index() == 0; }
    explicit operator bool() const { return ok(); }

    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &std::get<0>(m_state); }
    const T *operator->() const { return &std::get<0>(m_state); }

    /// Goes on with `fallback` after an error, and logs that error.
    T valueOr(T fallback, CodePlace place = CodePlace::current()) const
    {
        logIfFailed(place);
        return valueOrQuietly(std::move(fallback));
    }
    /// Where an absence is expected, as of an optional file, or where the error is shown anyway.
    T valueOrQuietly(T fallback) const { return ok() ? **this : std::move(fallback); }
    /// For work whose failure stops nothing: `removePath(leftover).logIfFailed();`.
    void logIfFailed(CodePlace place = CodePlace::current()) const
    {
        if (!ok())
            logDroppedError(error(), place);
    }

    const Error &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// The result of work that yields no value: `return Done{};`.
using Done = std::monostate;
using Status = Result<Done>;

} // namespace tw
