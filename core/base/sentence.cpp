#include "core/base/sentence.h"

#include "core/base/json.h"

#include <QRegularExpression>

namespace tw {
namespace {

/// Fills %1 to %9 in one pass, so that a value which holds "%2" stays as it is.
QString withNumberedValues(const QString &text, const QStringList &values)
{
    static const QRegularExpression placeholder(u"%([1-9])"_s);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied);
        result += values.value(match.captured(1).toInt() - 1, match.captured());
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

} // namespace

Sentence Tr::sentence(const char *english)
{
    return {Sentence::Kind::FromCode, QString::fromUtf8(english)};
}

Sentence::Sentence(QString verbatim) : m_text(std::move(verbatim)) {}

Sentence::Sentence(Kind kind, QString text) : m_kind(kind), m_text(std::move(text)) {}

Sentence Sentence::fromData(const QString &english, const Facts &values)
{
    if (english.isEmpty())
        return {};
    Sentence sentence(Kind::FromData, english);
    for (const QString &name : placeholdersOf(english)) {
        if (values.contains(name))
            sentence.m_values.insert(name, values.value(name));
    }
    return sentence;
}

Sentence Sentence::joined(const QList<Sentence> &parts, const QString &separator)
{
    Sentence whole(Kind::Joined, separator);
    for (const Sentence &part : parts) {
        if (!part.isEmpty())
            whole.m_parts.push_back(part);
    }
    if (whole.m_parts.empty())
        return {};
    return whole.m_parts.size() == 1 ? whole.m_parts.front() : whole;
}

QString Sentence::text() const
{
    const QStringList parts = textsOf({m_parts.begin(), m_parts.end()});
    switch (m_kind) {
    case Kind::Verbatim:
        break;
    case Kind::FromCode:
        return withNumberedValues(Tr::tr(m_text.toUtf8().constData()), parts);
    case Kind::FromData:
        return filled(translated(m_text), m_values);
    case Kind::Joined:
        return parts.join(m_text);
    }
    return m_text;
}

bool Sentence::operator==(const Sentence &other) const
{
    return m_kind == other.m_kind && m_text == other.m_text && m_parts == other.m_parts && m_values == other.m_values;
}

Json Sentence::toJson() const
{
    const Json parts = jsonArray(m_parts, [](const Sentence &part) { return part.toJson(); });
    switch (m_kind) {
    case Kind::Verbatim:
        break;
    case Kind::FromCode:
        return {{"id", m_text}, {"values", parts}};
    case Kind::FromData:
        return {{"dataId", m_text}, {"values", m_values}};
    case Kind::Joined:
        return {{"separator", m_text}, {"values", parts}};
    }
    return m_text;
}

Sentence Sentence::fromJson(const Json &json)
{
    if (json.is_string())
        return QString::fromStdString(json.get<std::string>());
    const JsonReader reader(json, {});
    if (reader.has("dataId"))
        return fromData(reader.string("dataId"), reader.stringMap("values"));
    if (!reader.has("values") || !json.at("values").is_array())
        return {};
    Sentence sentence = reader.has("id") ? Sentence(Kind::FromCode, reader.string("id"))
                                         : Sentence(Kind::Joined, reader.string("separator"));
    for (const Json &part : json.at("values"))
        sentence.m_parts.push_back(fromJson(part));
    return sentence;
}

QStringList textsOf(const QList<Sentence> &sentences)
{
    QStringList texts;
    for (const Sentence &sentence : sentences)
        texts << sentence.text();
    return texts;
}

} // namespace tw
