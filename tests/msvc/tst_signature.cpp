#include "core/platform/files.h"
#include "core/platform/signature.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace tw::test {

/// The compiler is a program that Microsoft has really signed.
class SignatureTest : public QObject
{
    Q_OBJECT

private slots:
    void trustsMicrosoftsProgramUntilItIsChanged()
    {
        const QString toolsets = pathFromUser(requiredVariable("TORCHWRIGHT_TEST_MSVC")) + u"/VC/Tools/MSVC"_s;
        const QString compiler = foldersIn(toolsets).constLast() + u"/bin/Hostx64/x64/cl.exe"_s;
        QCOMPARE(trustedSignerOf(compiler), u"Microsoft Corporation");

        const Scratch folder;
        QByteArray changed = valueOrAbort(readFile(compiler));
        ++changed[changed.size() / 2];
        QCOMPARE(trustedSignerOf(folder.write(u"cl.exe"_s, changed)), QString());
    }
};

TW_TEST(SignatureTest)

} // namespace tw::test

#include "tst_signature.moc"
