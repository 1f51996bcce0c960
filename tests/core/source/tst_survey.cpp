#include "core/source/source_folder.h"
#include "core/source/source_resolver.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace tw::test {

/// What a source is made of.
class SurveyTest : public QObject
{
    Q_OBJECT

private slots:
    void expectsKernels_data()
    {
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("source");
        QTest::addColumn<bool>("expected");
        const auto row = [](const char *name, const char *setup, const char *source, bool expected) {
            QTest::newRow(name) << setup << source << expected;
        };
        row("called", "modules = [CUDAExtension('ops', sources)]", "ops.cu", true);
        row("chosen by a switch", "if force_cuda:\n    extension = CUDAExtension", "ops.cu", true);
        row("chosen from its module", "kind=cpp_extension.CUDAExtension", "ops.cu", true);
        row("only imported", "from torch.utils.cpp_extension import CppExtension, CUDAExtension", "ops.cu", false);
        row("no CUDA file", "extension = CUDAExtension", "ops.cpp", false);
    }

    void expectsKernels()
    {
        QFETCH(QString, setup);
        QFETCH(QString, source);
        const Scratch scratch;
        scratch.write(u"project/setup.py"_s, setup.toUtf8());
        scratch.write(u"project/csrc/"_s + source, {});
        QTEST(surveySource(scratch.path(u"project"_s)).hasKernels, "expected");
    }

    void planAndBuildSeeTheSameFiles_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("counts");
        QTest::newRow("in the source") << "csrc/ops.cu" << true;
        QTest::newRow("in capitals") << "csrc/OPS.CU" << true;
        QTest::newRow("in a Python environment") << "env/lib/torch/ops.cu" << false;
        QTest::newRow("among build products") << "build/lib.win-amd64/ops.cu" << false;
        QTest::newRow("in a hidden folder") << ".cache/ops.cu" << false;
    }

    void planAndBuildSeeTheSameFiles()
    {
        QFETCH(QString, file);
        const Scratch scratch;
        for (const QString &name : {u"setup.py"_s, u"env/pyvenv.cfg"_s, file})
            scratch.write(name, {});
        QTEST(valueOrAbort(resolveRecipe({}, scratch.path())).needsCuda, "counts");
        QTEST(surveySource(scratch.path()).compiledFiles == 1, "counts");
    }
};

TW_TEST(SurveyTest)

} // namespace tw::test

#include "tst_survey.moc"
