#include "core/source/install_line.h"

using namespace tw;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Result<InstallLine> line =
        readInstallLine(QString::fromUtf8(reinterpret_cast<const char *>(data), qsizetype(size)));
    if (!line && line.error().nextStep.isEmpty())
        qFatal("A line was refused without a next step.");
    if (line)
        readNamedPackage(line->target);
    return 0;
}
