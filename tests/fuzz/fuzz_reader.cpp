#include "core/diagnosis/diagnoser.h"
#include "core/log/log_text.h"

using namespace tw;

namespace {

QByteArray transcodedInChunks(QByteArrayView bytes, qsizetype chunk)
{
    LogTranscoder transcoder;
    QByteArray text;
    for (qsizetype at = 0; at < bytes.size(); at += chunk)
        text += transcoder.feed(bytes.sliced(at, std::min(chunk, bytes.size() - at)));
    return text + transcoder.finish();
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Knowledge knowledge = Knowledge::load();
    QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    // Some inputs are repeated, to reach the limits on rows and on lines.
    if (size % 97 == 0)
        bytes = bytes.repeated(40);
    looksLikeText(bytes);

    const QByteArray text = transcodedInChunks(bytes, bytes.size());
    if (!text.isValidUtf8() || text.contains('\r') || text.contains('\x1b'))
        qFatal("The transcoder's output is not clean UTF-8.");
    if (text != transcodedInChunks(bytes, qsizetype(1 + size % 61)))
        qFatal("The lines depend on how the bytes were split.");
    for (const QByteArray &line : text.split('\n'))
        classifyLine(line);

    Diagnoser diagnoser(knowledge);
    diagnoser.feed(bytes);
    const Diagnosis diagnosis = diagnoser.finish();
    for (const Finding &finding : diagnosis.causes) {
        knowledge.describe(finding, diagnosis.facts);
        for (const Evidence &evidence : finding.evidence) {
            if (evidence.line < 1 || evidence.line > text.count('\n') || !evidence.text.isValidUtf16())
                qFatal("The evidence is no line of the log.");
        }
    }
    return 0;
}
