#include "tests/core/diagnosis/log_variants.h"

#include <QMap>
#include <QRandomGenerator>
#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace tw::test {
namespace {

QStringList prefixed(QStringList lines, const QString &prefix)
{
    for (QString &line : lines)
        line.prepend(prefix);
    return lines;
}

QStringList stamped(const QStringList &lines)
{
    return prefixed(lines, u"2026-03-01T08:15:30.1234567Z "_s);
}

QStringList hardWrapped(const QStringList &lines, qsizetype width)
{
    QStringList rows;
    for (const QString &line : lines) {
        for (qsizetype at = 0; at == 0 || at < line.size(); at += width)
            rows << line.mid(at, width);
    }
    return rows;
}

QStringList wordWrapped(const QStringList &lines, qsizetype width)
{
    QStringList rows;
    for (QString line : lines) {
        while (line.size() > width) {
            const qsizetype space = line.lastIndexOf(u' ', width);
            rows << line.left(space > 0 ? space : width);
            line = line.mid(space > 0 ? space + 1 : width);
        }
        rows << line;
    }
    return rows;
}

QByteArray coloured(QStringList lines)
{
    return plainLog(prefixed(lines.replaceInStrings(u"error"_s, u"\x1b[1;31merror\x1b[0m"_s), u"\x1b[K"_s));
}

QByteArray interleaved(const QStringList &lines)
{
    const QStringList noise = buildNoise(int(lines.size()), 3);
    QStringList mixed;
    for (qsizetype i = 0; i < lines.size(); ++i)
        mixed << u"1>"_s + lines[i] << u"2>"_s + noise[i];
    return plainLog(mixed);
}

/// The script of the languages that are saved in each page. A European language has one page for programs and
/// another for the console.
QMap<QString, QChar::Script> scriptsOfCodePages()
{
    return {
        {u"windows-1252"_s, QChar::Script_Latin},
        {u"cp850"_s, QChar::Script_Latin},
        {u"windows-1250"_s, QChar::Script_Latin},
        {u"cp852"_s, QChar::Script_Latin},
        {u"windows-1254"_s, QChar::Script_Latin},
        {u"cp857"_s, QChar::Script_Latin},
        {u"windows-1251"_s, QChar::Script_Cyrillic},
        {u"cp866"_s, QChar::Script_Cyrillic},
        {u"GB2312"_s, QChar::Script_Han},
        {u"Big5"_s, QChar::Script_Han},
        {u"Shift_JIS"_s, QChar::Script_Hiragana},
        {u"windows-949"_s, QChar::Script_Hangul},
    };
}

/// The script that tells the language. Japanese has Han letters too, so Hiragana is asked for first.
QChar::Script tellingScriptOf(const QString &text)
{
    for (const QChar::Script script :
         {QChar::Script_Hiragana, QChar::Script_Hangul, QChar::Script_Han, QChar::Script_Cyrillic}) {
        if (std::ranges::any_of(text, [=](QChar letter) { return letter.script() == script; }))
            return script;
    }
    return QChar::Script_Latin;
}

} // namespace

QStringList legacyCodePages()
{
    return scriptsOfCodePages().keys();
}

bool canWriteCodePage(const QString &codePage)
{
    return QStringEncoder(qPrintable(codePage)).isValid();
}

std::optional<QByteArray> savedInCodePage(const QStringList &lines, const QString &codePage)
{
    const QString text = lines.join(u"\r\n") + u"\r\n"_s;
    if (tellingScriptOf(text) != scriptsOfCodePages().value(codePage))
        return std::nullopt;
    const QByteArray bytes = QStringEncoder(qPrintable(codePage)).encode(text);
    const QString readBack = QStringDecoder(qPrintable(codePage)).decode(bytes);
    if (readBack != text || bytes == text.toUtf8())
        return std::nullopt;
    return bytes;
}

QList<LogVariant> logVariants()
{
    using Lines = const QStringList &;
    return {
        {"UTF-16 with CRLF",
         [](Lines lines) -> QByteArray {
             return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(lines.join(u"\r\n"));
         }},
        {"bare CR", [](Lines lines) { return lines.join(u'\r').toUtf8(); }},
        {"coloured", coloured},
        {"CI timestamps and an indent", [](Lines lines) { return plainLog(stamped(prefixed(lines, u"    "_s))); }},
        {"a Markdown quote",
         [](Lines lines) { return plainLog(prefixed(QStringList{u"```text"_s} + lines << u"```"_s, u"> "_s)); }},
        {"interleaved MSBuild jobs", interleaved},
        {"wrapped at 80", [](Lines lines) { return plainLog(hardWrapped(lines, 80)); }},
        {"wrapped at 67", [](Lines lines) { return plainLog(hardWrapped(lines, 67)); }},
        {"wrapped at 100, then stamped", [](Lines lines) { return plainLog(stamped(hardWrapped(lines, 100))); }},
        {"stamped, then wrapped at 120", [](Lines lines) { return plainLog(hardWrapped(stamped(lines), 120)); }},
        {"wrapped at words", [](Lines lines) { return plainLog(wordWrapped(lines, 80)); }},
        {"spaces for line breaks", [](Lines lines) { return lines.join(u' ').toUtf8(); }, true},
        {"no line breaks", [](Lines lines) { return lines.join(QString()).toUtf8(); }, true},
        {"among noise", [](Lines lines) { return plainLog(buildNoise(20, 1) + lines + buildNoise(20, 2)); }},
    };
}

QStringList buildNoise(int count, quint32 seed)
{
    static const QStringList forms{
        uR"(copying pkg\module%1.py -> build\lib\pkg)"_s,
        uR"(part%1.cpp(41): warning C4244: '=': conversion from 'double' to 'float', possible loss of data)"_s,
        uR"(Note: including file: include\header%1.h)"_s, u"ptxas info    : Used %1 registers, 368 bytes cmem[0]"_s};
    QRandomGenerator random(seed);
    QStringList lines;
    while (lines.size() < count)
        lines << forms[random.bounded(forms.size())].arg(random.bounded(2000));
    return lines;
}

QByteArray plainLog(const QStringList &lines)
{
    return lines.join(u'\n').toUtf8() + '\n';
}

Diagnosis diagnosed(const Knowledge &knowledge, const QByteArray &log, const Facts &known, KnownOutcome outcome)
{
    Diagnoser diagnoser(knowledge, known);
    diagnoser.feed(log);
    return diagnoser.finish(outcome);
}

QStringList causeIdsOf(const Diagnosis &diagnosis)
{
    QStringList ids;
    for (const Finding &finding : diagnosis.causes)
        ids << finding.id;
    return ids;
}

} // namespace tw::test
