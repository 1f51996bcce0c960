#include "app/cli/console.h"

#include "core/base/json.h"
#include "core/platform/system.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <cstdio>
#include <iostream>

namespace tw::cli {
namespace {

void writeTo(FILE *stream, const QByteArray &bytes)
{
    // After Ctrl+C, a reader that has stalled once is not waited for again.
    if (Console::cancellation().isCancelled() && std::ferror(stream) != 0)
        return;
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream);
    std::fflush(stream);
}

/// Text from a log or a path must not steer the terminal.
QByteArray printableLine(QString line)
{
    static const QRegularExpression control(uR"([\x{0}-\x{8}\x{b}-\x{1f}\x{7f}-\x{9f}])"_s);
    return line.remove(control).toUtf8() + '\n';
}

} // namespace

void Console::say(const QString &line) const
{
    if (!m_json)
        writeOutput(printableLine(line));
}

void Console::answer(const Json &document) const
{
    if (!m_json)
        return;
    Json whole = {{"schema", 1}};
    whole.update(document);
    writeOutput(jsonBytes(whole));
}

ExitCode Console::fail(const Error &error, const Json &fields) const
{
    logShownError(error);
    tell(u"torchwright: "_s + error.text());
    Json document = fields;
    document["error"] = {{"message", error.message}, {"nextStep", error.nextStep}};
    answer(document);
    return error.kind == Error::Kind::BadInput ? BadUsage : Failure;
}

ExitCode Console::fail(const Error &error) const
{
    return fail(error, Json::object());
}

void Console::writeOutput(const QByteArray &bytes)
{
    writeTo(stdout, bytes);
}

void Console::tell(const QString &line)
{
    tellRaw(printableLine(line));
}

void Console::tellAll(const QStringList &lines)
{
    for (const QString &line : lines)
        tell(line);
}

void Console::tellRaw(const QByteArray &bytes)
{
    writeTo(stderr, bytes);
}

QString Console::ask(const QString &question)
{
    if (!hasTerminal() || cancellation().isCancelled())
        return {};
    tellRaw(question.toUtf8() + ' ');
    // QTextStream would never return from a read that a signal breaks off.
    std::string answer;
    std::getline(std::cin, answer);
    return cancellation().isCancelled() ? QString() : QString::fromStdString(answer).trimmed();
}

Cancellation Console::cancellation()
{
    static const Cancellation interrupted;
    return interrupted;
}

Task Console::task()
{
    struct Told
    {
        QString activity;
        QDeadlineTimer quiet;
    };
    return {.cancellation = cancellation(), .onProgress = [told = std::make_shared<Told>()](const Progress &progress) {
                if (progress.activity != told->activity)
                    tell(progress.activity);
                else if (progress.total > 0 && told->quiet.hasExpired())
                    tell(u"%1 %2%"_s.arg(progress.activity, QString::number(progress.done * 100 / progress.total)));
                else
                    return;
                *told = {.activity = progress.activity, .quiet = QDeadlineTimer(std::chrono::seconds(3))};
            }};
}

} // namespace tw::cli
