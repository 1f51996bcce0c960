#pragma once

#include "core/base/json_fwd.h"
#include "core/base/result.h"

#include <QMap>
#include <QStringList>

#include <nlohmann/json.hpp>

#include <memory>
#include <optional>

// NOLINTBEGIN(readability-identifier-naming): the library looks these names up.
template<>
struct nlohmann::adl_serializer<QString>
{
    static void to_json(tw::Json &json, const QString &text) { json = text.toStdString(); }
};

template<>
struct nlohmann::adl_serializer<QMap<QString, QString>>
{
    static void to_json(tw::Json &json, const QMap<QString, QString> &map);
};
// NOLINTEND(readability-identifier-naming)

namespace tw {

/// Parses UTF-8 or UTF-16 JSON; comments are allowed. `origin` names the input in the error.
Result<Json> parseJson(const QByteArray &bytes, const QString &origin);

/// Indented UTF-8 with a final line break.
QByteArray jsonBytes(const Json &json);

/// An array of `convert(item)` for each item.
template<typename Items, typename Convert>
Json jsonArray(const Items &items, Convert convert)
{
    Json array = Json::array();
    for (const auto &item : items)
        array.push_back(convert(item));
    return array;
}

/// Reads the fields of an object without throwing. An absent or null field gives the fallback. The first field of
/// a wrong type, in this reader or one made from it, is remembered by its path (`gpus[0].name`) for `status()`.
/// The Json must outlive its readers.
class JsonReader
{
public:
    JsonReader(const Json &object, const QString &origin);

    bool has(const char *key) const;
    QStringList keys() const;
    QString string(const char *key, const QString &fallback = {}) const;
    QString requiredString(const char *key) const;
    bool boolean(const char *key, bool fallback = false) const;
    std::optional<bool> optionalBoolean(const char *key) const;
    qint64 integer(const char *key, qint64 fallback = 0) const;
    double number(const char *key, double fallback = 0) const;
    QStringList strings(const char *key) const;
    QMap<QString, QString> stringMap(const char *key) const;
    JsonReader object(const char *key) const;
    QList<JsonReader> objects(const char *key) const;
    const Json &json() const { return *m_object; }

    /// Records a fault found by the caller. `why` completes "the field X ...", as in "must be a version".
    void reject(const char *key, const Sentence &why) const;
    void reject(const char *key, const QString &why) const;
    /// Rejects any other field, which catches misspellings in hand-written files.
    void allowOnly(std::initializer_list<const char *> allowed) const;

    Status status() const;
    /// `value`, unless a fault was recorded.
    template<typename T>
    Result<T> finish(T value) const
    {
        if (const Status state = status(); !state)
            return state.error();
        return value;
    }

private:
    JsonReader child(const Json &object, const QString &name) const;
    const Json *field(const char *key, bool (*hasType)(const Json &), const char *why) const;

    const Json *m_object;
    QString m_origin;
    QString m_path;
    std::shared_ptr<Sentence> m_fault = std::make_shared<Sentence>();
};

} // namespace tw
