#pragma once

#include "core/base/json_fwd.h"
#include "core/base/text.h"

#include <QStringList>

#include <concepts>
#include <vector>

namespace tw {

/// Words for the user, held as an id and values, so that stored ones can be shown in any language. As everywhere in
/// Qt, the id is the English text before its placeholders are filled: `Tr::sentence("%1 is missing.").arg(name)`.
class Sentence
{
public:
    Sentence() = default;
    /// Text that is the same in every language, such as a path or a program's output.
    Sentence(QString verbatim);

    /// An English text from a file under resources/, with values for its `{name}` placeholders.
    static Sentence fromData(const QString &english, const Facts &values = {});
    /// Empty parts are left out.
    static Sentence joined(const QList<Sentence> &parts, const QString &separator = QStringLiteral(" "));

    /// Gives the values of %1, %2 and so on: texts, whole numbers or other sentences.
    template<typename... Values>
    Sentence arg(const Values &...values) const
    {
        Sentence result = *this;
        (result.m_parts.push_back(partOf(values)), ...);
        return result;
    }

    /// In the language of the moment.
    QString text() const;
    bool isEmpty() const { return m_kind == Kind::Verbatim && m_text.isEmpty(); }
    bool operator==(const Sentence &other) const;

    Json toJson() const;
    /// A plain string is read as verbatim text, and anything malformed as an empty sentence.
    static Sentence fromJson(const Json &json);

private:
    friend struct Tr;
    enum class Kind { Verbatim, FromCode, FromData, Joined };

    Sentence(Kind kind, QString text);
    static Sentence partOf(const Sentence &sentence) { return sentence; }
    static Sentence partOf(std::integral auto number) { return QString::number(number); }

    Kind m_kind = Kind::Verbatim;
    QString m_text; ///< The text itself, its id, or the separator.
    std::vector<Sentence> m_parts;
    Facts m_values;
};

QStringList textsOf(const QList<Sentence> &sentences);

} // namespace tw
