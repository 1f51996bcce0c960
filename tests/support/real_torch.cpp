#include "tests/support/real_torch.h"

#include "core/platform/files.h"
#include "tests/support/programs.h"

#include <QDir>

namespace tw::test {

// Hard links cannot leave their file system, so the copy lies beside the original.
RealTorch::RealTorch() : m_folder(originalPath({}) + u"-copy-XXXXXX"_s)
{
    runOrAbort({u"cp"_s, {u"-al"_s, originalPath({}), path({})}});
    // torch finds its headers through the prefix that conda wrote into these files.
    const QString library = evaluate(python(), u"import os; print(os.path.dirname(os.__file__))"_s);
    for (const QString &file : filesIn(library, u"_sysconfigdata*.py"_s))
        writeOrAbort(file, readFile(file).valueOr({}).replace(originalPath({}).toUtf8(), path({}).toUtf8()));
}

QString RealTorch::path(const QString &relative) const
{
    return QDir::cleanPath(m_folder.path() + u"/env/"_s + relative);
}

QString RealTorch::originalPath(const QString &relative)
{
    return QDir::cleanPath(requiredVariable("TORCHWRIGHT_TEST_TORCH") + u"/../../"_s + relative);
}

QString RealTorch::otherCuda()
{
    return requiredVariable("TORCHWRIGHT_TEST_OTHER_CUDA");
}

QString RealTorch::sampleExtension()
{
    return sourcePath(u"tests/real/extension"_s);
}

} // namespace tw::test
