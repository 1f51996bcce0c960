#include "core/base/json.h"

#include "core/base/text.h"

#include <algorithm>

void nlohmann::adl_serializer<QMap<QString, QString>>::to_json(tw::Json &json, const QMap<QString, QString> &map)
{
    json = tw::Json::object();
    for (const auto &[key, value] : map.asKeyValueRange())
        json[key.toStdString()] = value.toStdString();
}

namespace tw {
namespace {

constexpr int maxJsonDepth = 300;

const Json &emptyObject()
{
    static const Json empty = Json::object();
    return empty;
}

QString textOf(const Json &json)
{
    return QString::fromStdString(json.get_ref<const std::string &>());
}

bool isText(const Json &json)
{
    return json.is_string();
}

bool isObject(const Json &json)
{
    return json.is_object();
}

Json parseWithComments(const QByteArray &utf8, const Json::parser_callback_t &callback)
{
    return Json::parse(utf8.constData(), utf8.constData() + utf8.size(), callback, /*allow_exceptions=*/true,
                       /*ignore_comments=*/true);
}

/// Copying a value recurses, so a deep enough document would overflow the stack.
bool isNestedTooDeeply(const QByteArray &utf8)
{
    if (utf8.count('[') + utf8.count('{') <= maxJsonDepth)
        return false;
    // This pass keeps no value. With a callback the library searches a whole list again after each object that it
    // keeps in it, which takes quadratic time.
    int deepest = 0;
    parseWithComments(utf8, [&](int depth, Json::parse_event_t, const Json &) {
        deepest = std::max(deepest, depth);
        return false;
    });
    return deepest > maxJsonDepth;
}

} // namespace

Result<Json> parseJson(const QByteArray &bytes, const QString &origin)
{
    const Sentence nextStep = Tr::sentence("Correct the file, or choose another one.");
    const bool isPlain = bytes.startsWith('{') && !bytes.contains('\0') && bytes.isValidUtf8();
    const QByteArray utf8 = isPlain ? bytes : decodeUnicode(bytes).toUtf8();
    try {
        if (isNestedTooDeeply(utf8))
            return badInput(Tr::sentence("%1 is nested too deeply.").arg(origin), nextStep);
        return parseWithComments(utf8, nullptr);
    } catch (const Json::exception &error) {
        const QString reason = QString::fromUtf8(error.what()).section(u"] "_s, 1).left(200);
        return badInput(Tr::sentence("%1 is not valid JSON: %2.").arg(origin, reason), nextStep);
    }
}

QByteArray jsonBytes(const Json &json)
{
    return QByteArray::fromStdString(json.dump(2, ' ', false, Json::error_handler_t::replace)) + '\n';
}

JsonReader::JsonReader(const Json &object, const QString &origin)
    : m_object(object.is_object() ? &object : &emptyObject()), m_origin(origin)
{
    if (!object.is_object())
        *m_fault = Tr::sentence("%1 must hold a JSON object.").arg(origin);
}

bool JsonReader::has(const char *key) const
{
    const auto found = m_object->find(key);
    return found != m_object->end() && !found->is_null();
}

QStringList JsonReader::keys() const
{
    QStringList names;
    for (const auto &item : m_object->items())
        names << QString::fromStdString(item.key());
    return names;
}

const Json *JsonReader::field(const char *key, bool (*hasType)(const Json &), const char *why) const
{
    if (!has(key))
        return nullptr;
    const Json &value = m_object->at(key);
    if (hasType(value))
        return &value;
    reject(key, Tr::sentence(why));
    return nullptr;
}

QString JsonReader::string(const char *key, const QString &fallback) const
{
    const Json *value = field(key, isText, QT_TRANSLATE_NOOP("tw::Tr", "must be text in quotes"));
    return value ? textOf(*value) : fallback;
}

QString JsonReader::requiredString(const char *key) const
{
    QString value = string(key);
    if (value.isEmpty())
        reject(key, Tr::sentence("is missing"));
    return value;
}

std::optional<bool> JsonReader::optionalBoolean(const char *key) const
{
    const auto hasType = [](const Json &json) { return json.is_boolean(); };
    const Json *value = field(key, hasType, QT_TRANSLATE_NOOP("tw::Tr", "must be true or false"));
    return value ? std::optional(value->get<bool>()) : std::nullopt;
}

bool JsonReader::boolean(const char *key, bool fallback) const
{
    return optionalBoolean(key).value_or(fallback);
}

qint64 JsonReader::integer(const char *key, qint64 fallback) const
{
    const auto hasType = [](const Json &json) { return json.is_number_integer(); };
    const Json *value = field(key, hasType, QT_TRANSLATE_NOOP("tw::Tr", "must be a whole number"));
    return value ? value->get<qint64>() : fallback;
}

double JsonReader::number(const char *key, double fallback) const
{
    const auto hasType = [](const Json &json) { return json.is_number(); };
    const Json *value = field(key, hasType, QT_TRANSLATE_NOOP("tw::Tr", "must be a number"));
    return value ? value->get<double>() : fallback;
}

QStringList JsonReader::strings(const char *key) const
{
    const auto hasType = [](const Json &json) {
        return json.is_array() && std::all_of(json.begin(), json.end(), isText);
    };
    QStringList list;
    if (const Json *value = field(key, hasType, QT_TRANSLATE_NOOP("tw::Tr", "must be a list of texts"))) {
        for (const Json &item : *value)
            list << textOf(item);
    }
    return list;
}

QMap<QString, QString> JsonReader::stringMap(const char *key) const
{
    const JsonReader entries = object(key);
    QMap<QString, QString> map;
    for (const auto &item : entries.json().items()) {
        const QString name = QString::fromStdString(item.key());
        if (isText(item.value()))
            map.insert(name, textOf(item.value()));
        else if (!item.value().is_null())
            entries.reject(item.key().c_str(), Tr::sentence("must be text in quotes"));
    }
    return map;
}

JsonReader JsonReader::child(const Json &object, const QString &name) const
{
    JsonReader reader = *this;
    reader.m_object = &object;
    reader.m_path = m_path + name + u'.';
    return reader;
}

JsonReader JsonReader::object(const char *key) const
{
    const Json *value = field(key, isObject, QT_TRANSLATE_NOOP("tw::Tr", "must be an object"));
    return child(value ? *value : emptyObject(), QString::fromUtf8(key));
}

QList<JsonReader> JsonReader::objects(const char *key) const
{
    const auto hasType = [](const Json &json) {
        return json.is_array() && std::all_of(json.begin(), json.end(), isObject);
    };
    QList<JsonReader> readers;
    if (const Json *value = field(key, hasType, QT_TRANSLATE_NOOP("tw::Tr", "must be a list of objects"))) {
        for (const Json &item : *value)
            readers << child(item, u"%1[%2]"_s.arg(QString::fromUtf8(key), QString::number(readers.size())));
    }
    return readers;
}

void JsonReader::reject(const char *key, const QString &why) const
{
    reject(key, Sentence(why));
}

void JsonReader::reject(const char *key, const Sentence &why) const
{
    if (m_fault->isEmpty())
        *m_fault = Tr::sentence("In %1, the field \"%2\" %3.").arg(m_origin, m_path + QString::fromUtf8(key), why);
}

void JsonReader::allowOnly(std::initializer_list<const char *> allowed) const
{
    for (const auto &item : m_object->items()) {
        if (std::find(allowed.begin(), allowed.end(), item.key()) == allowed.end())
            reject(item.key().c_str(), Tr::sentence("is not known"));
    }
}

Status JsonReader::status() const
{
    if (m_fault->isEmpty())
        return Done{};
    return badInput(*m_fault, Tr::sentence("Correct the file, or choose another one."));
}

} // namespace tw
