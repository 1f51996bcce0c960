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
    T valueOr(T fallback) const { return ok() ? **this : std::move(fallback); }

    const Error &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

/// The result of work that yields no value: `return Done{};`.
using Done = std::monostate;
using Status = Result<Done>;

} // namespace tw
