#include "core/project/input_kind.h"
#include "core/source/source_resolver.h"
#include "tests/support/projects.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

class InputsTest : public QObject
{
    Q_OBJECT

    static QString kindOf(const QString &given)
    {
        static const QStringList names{u"log"_s, u"text"_s, u"package"_s, u"project"_s, u"python"_s};
        return names.value(int(recogniseInput(Knowledge::builtIn(), given).kind));
    }

private slots:
    void aPath_data()
    {
        textColumns({"files", "path", "kind"});
        row("ComfyUI portable", "ComfyUI/custom_nodes/|python_embeded/python.exe=", "", "project");
        row("a node pack", "__init__.py=NODE_CLASS_MAPPINGS = {}|pyproject.toml=", "", "project");
        row("a paper's code", "train.py=|environment.yml=", "", "project");
        row("one with its own extension", "setup.py=|train.py=|requirements.txt=", "", "project");
        row("a package", "setup.py=|requirements.txt=", "", "package");
        row("a list", "requirements-gpu.txt=", "/requirements-gpu.txt", "project");
        row("a wheel", "a-1-py3-none-any.whl=", "/a-1-py3-none-any.whl", "package");
        row("a log", "out.txt=", "/out.txt", "log");
        row("one that has gone", "out.txt=", "/gone.log", "log");
        row("a Python", "python.exe=", "/python.exe", "python");
    }

    void aPath()
    {
        QFETCH(QString, files);
        QFETCH(QString, path);
        const Scratch scratch;
        QTEST(kindOf(writeFiles(scratch, u"demo"_s, files) + path), "kind");
    }

    void aText_data()
    {
        textColumns({"text", "kind"});
        row("a command", "pip install flash-attn --no-build-isolation", "package");
        row("a package's name", "sageattention", "package");
        row("a known package's address", "https://github.com/NVlabs/nvdiffrast", "package");
        row("any other address", "https://example.invalid/a/paper", "project");
        row("a clone", "git clone --recursive https://example.invalid/a/paper.git", "project");
        row("a whole list", "python -m pip install -r requirements.txt", "project");
        row("a log that starts with one", "pip install -r requirements.txt\nERROR: no", "text");
        row("an error", "ModuleNotFoundError: No module named 'cv2'", "text");
    }

    void aText()
    {
        QFETCH(QString, text);
        QTEST(kindOf(text), "kind");
    }

    void aNodePackIsNoPackageToBuild()
    {
        const Scratch scratch;
        const QString pack = writeFiles(scratch, u"demo"_s, u"pyproject.toml=[tool.comfy]"_s);
        TW_VERIFY_CONTAINS(errorOf(resolveSource(Knowledge::builtIn(), pack)), u"Make my app work");
    }
};

TW_TEST(InputsTest)
#include "tst_inputs.moc"
