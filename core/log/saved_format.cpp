#include "core/log/saved_format.h"

#include "core/base/json.h"

#include <QRegularExpression>

namespace tw {
namespace {

constexpr int deepestJson = 32;

/// `field` is the name of the nearest field around the value.
void addTexts(const Json &value, const std::string &field, int depth, QByteArray &log)
{
    // A cell's code, its pictures and a workflow are not what was printed.
    static const QRegularExpression notPrinted(uR"(\A(?:source|metadata|image/.*|prompt|workflow|current_inputs)\z)"_s);
    static const QRegularExpression printed(uR"((?i)\A\z|log|text|trace|message|msg|output|err|std|line|evalue)"_s);
    const QString name = QString::fromStdString(field);
    if (depth > deepestJson || name.contains(notPrinted))
        return;
    if (value.is_string()) {
        // Only its name shows a report that a value is a secret.
        log += name.contains(printed) && !name.contains(u"login", Qt::CaseInsensitive) ? QByteArray()
                                                                                       : name.toUtf8() + ": ";
        log += QByteArrayView(value.get_ref<const std::string &>());
        log += log.endsWith('\n') ? "" : "\n";
    } else if (value.is_structured()) {
        for (const auto &item : value.items())
            addTexts(item.value(), value.is_object() ? item.key() : field, depth + 1, log);
    }
}

} // namespace

QString savedFormatOf(QByteArrayView start, QByteArrayView end)
{
    // <!DOCTYPE html>    {\rtf1\ansi    {"cells": [    [{"log": "    ["first line",
    static const QRegularExpression format(
        uR"(\A\s*(?:(?<HTML><(?:!doctype html|html|head|body|meta|pre|div|span|p)[ >])|(?<RTF>\{\\rtf))"
        uR"(|(?<JSON>(?:\[\s*)?\{\s*"[^"]*"\s*:|\[\s*")))"_s,
        QRegularExpression::CaseInsensitiveOption);
    end = end.trimmed();
    if (!end.endsWith('>') && !end.endsWith('}') && !end.endsWith(']'))
        return {};
    const QRegularExpressionMatch match =
        format.match(QString::fromUtf8(start.first(std::min<qsizetype>(start.size(), 1000))));
    for (const QString &name : {u"HTML"_s, u"RTF"_s, u"JSON"_s}) {
        if (match.hasCaptured(name))
            return name;
    }
    return {};
}

QByteArray logInJson(const Json &document)
{
    QByteArray log;
    addTexts(document, {}, 0, log);
    return log;
}

} // namespace tw
