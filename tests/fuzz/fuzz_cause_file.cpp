#include "core/diagnosis/verdict.h"
#include "core/knowledge/cause_file.h"

using namespace tw;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const QString text = QString::fromUtf8(bytes);
    // Most changes break the JSON, so the bytes are also tried as a pattern by themselves.
    requiredLiterals(text);
    if (const Result<FixFile> fix = parseFix(bytes, u"input"_s); !fix && fix.error().message.isEmpty())
        qFatal("A fix was refused without a reason.");
    const Result<Cause> cause = parseCause(bytes, u"input"_s, PatternCheck::Now);
    if (!cause)
        return 0;

    // The file holds its samples, so it makes a log that its rules match.
    Knowledge::Data knowledge;
    knowledge.causes.emplace(cause->id, *cause);
    Scanner scanner(knowledge);
    scanner.feed(text.toUtf8() + '\n');
    scanner.finish();
    finalVerdict(knowledge, scanner, {}, KnownOutcome::Unknown);
    return 0;
}
