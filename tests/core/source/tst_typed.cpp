#include "core/platform/files.h"
#include "core/source/install_line.h"
#include "core/source/source_resolver.h"
#include "tests/support/scratch.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

class TypedSourceTest : public QObject
{
    Q_OBJECT

    /// The target, then whatever else was taken from the line.
    static QString outlineOf(const InstallLine &line)
    {
        QStringList parts{line.target};
        for (const auto &[name, value] : line.variables.asKeyValueRange())
            parts << name + u'=' + value;
        parts << line.index << line.extraIndexes << line.linkPages << (line.fromSource ? u"from source"_s : QString())
              << (line.inPlace ? u"in place"_s : QString());
        parts.removeAll(QString());
        return parts.join(u'|');
    }

    FreshHome m_home;

private slots:
    void lineFromAnyShell_data()
    {
        textColumns({"text"});
        row("plain", "pip install thing==1.2");
        row("uv", "uv pip install --system thing==1.2");
        row("the launcher", "py -3.12 -m pip install -U thing==1.2");
        row("an embedded Python", R"(.\python_embeded\python.exe -s -m pip install "thing==1.2")");
        row("a quoted Python", R"("C:\Program Files\Python\python.exe" -m pip install thing==1.2)");
        row("PowerShell's call", R"(PS C:\AI> & "C:\My Apps\python.exe" -m pip install 'thing==1.2')");
        row("cmd's prompt", "(venv) C:\\Users\\O'Brien>pip install thing==1.2");
        row("bash's prompt", "(base) me@pc:~/ai$ pip3 install thing==1.2  # the newest");
        row("a notebook", "!pip install -q thing==1.2");
        row("continued in sh", "$ pip install \\\n    --no-build-isolation \\\n    thing==1.2");
        row("continued in cmd", "pip install ^\r\nMore? thing==1.2\r\n");
        row("continued in PowerShell", "pip install `\r\n>> thing==1.2");
        row("a Markdown block", "```bash\n# Install it\npip install thing==1.2\n```");
        row("a word processor", "\uFEFFpip\u00a0install \u2013no-deps \u201cthing==1.2\u201d");
        row("spaces around the sign", "pip install thing == 1.2");
    }

    void lineFromAnyShell()
    {
        QFETCH(QString, text);
        const Result<InstallLine> line = readInstallLine(text);
        TW_VERIFY_OK(line);
        QCOMPARE(outlineOf(*line), u"thing==1.2"_s);
    }

    void optionsOfALine_data()
    {
        textColumns({"text", "outline"});
        row("sh's variables", R"(A=1 B="x y" pip install thing)", "thing|A=1|B=x y");
        row("cmd's variables", "set LIST=8.6;8.9 && pip install thing", "thing|LIST=8.6;8.9");
        row("PowerShell's variables", "$env:A = \"-DX=on\"; pip install thing", "thing|A=-DX=on");
        row("variables that choose programs", "PATH=/x CC=other LD_PRELOAD=y pip install thing", "thing");
        row("indexes",
            "pip install thing -i https://a.example/s --extra-index-url=https://b.example -fhttps://c.example",
            "thing|https://a.example/s|https://b.example|https://c.example");
        row("no wheels", "pip install --no-binary :all: thing", "thing|from source");
        row("an editable folder with extras", "pip install -ve .[dev]", ".");
        row("an editable folder by its bare name", "pip install -e ext", "./ext");
        row("a build tool beside it", "pip install ninja git+https://a.example/b", "git+https://a.example/b");
        row("a subfolder", "pip install git+https://a.example/b#egg=c&subdirectory=d",
            "git+https://a.example/b#egg=c&subdirectory=d");
        row("CMake's settings", "pip install thing -C cmake.args=\"-DA=1;-DB=2\"", "thing|CMAKE_ARGS=-DA=1 -DB=2");
        row("setup.py in place", "python ops/setup.py build_ext --inplace", "ops/|in place");
        row("setup.py that installs", "python setup.py build_ext --inplace install", ".");
    }

    void optionsOfALine()
    {
        QFETCH(QString, text);
        const Result<InstallLine> line = readInstallLine(text);
        TW_VERIFY_OK(line);
        QTEST(outlineOf(*line), "outline");
    }

    void source_data()
    {
        textColumns({"text", "resolved"});
        row("a name without a recipe", "Some_Thing", "generic|Some_Thing|");
        row("its version", "thing[extra]==1.2", "generic|thing|1.2");
        row("a recipe in a line", "pip install gsplat==1.4.0 --no-build-isolation", "gsplat|gsplat|1.4.0");
        row("a release that a fork tags its own way", "sageattention==2.2.0",
            "sageattention|https://github.com/woct0rdho/SageAttention|");
        row("a release that is left to PyPI", "sageattention==1.0.6", "generic|sageattention|1.0.6");
        row("a known project near a recipe's name", "torch-sparse", "generic|torch-sparse|");
        row("a line's name near a recipe's", "pip install torchio", "generic|torchio|");
        row("a name at a URL", "pip install \"thing @ git+https://a.example/b@v1\"", "generic|https://a.example/b|v1");
        row("a namesake from another index", "pip install apex -i https://a.example/s", "generic|apex|");
        row("the page of a wheel", "https://huggingface.co/a/b/blob/main/thing-1.0-py3-none-any.whl",
            "generic|https://huggingface.co/a/b/resolve/main/thing-1.0-py3-none-any.whl|");
    }

    void source()
    {
        QFETCH(QString, text);
        const Result<Recipe> recipe = resolveSource(Knowledge::builtIn(), text);
        TW_VERIFY_OK(recipe);
        QTEST((QStringList{recipe->id, recipe->source.location, recipe->source.ref}).join(u'|'), "resolved");
    }

    void refused_data()
    {
        textColumns({"text", "said"});
        row("a second command", "pip install thing && echo done", "runs none");
        row("a pipe", "pip install thing | tee log", "needs a shell");
        row("a command within", "MAX_JOBS=$(nproc) pip install thing", "needs a shell");
        row("a shell's variable", "pip install %USERPROFILE%\\thing", "not known here");
        row("several packages", "pip install one two", "one, two");
        row("a list", "pip install -r requirements.txt", "whole list");
        row("no package", "pip install --upgrade", "names no package");
        row("an open quote", "pip install \"thing", "never closed");
        row("uninstalling", "pip uninstall thing", "installs nothing");
        row("cloning", "git clone https://a.example/b", "Give only the address");
        row("torch itself", "pip install torch==2.8.0", "never replaces your torch");
        row("a stranger's name", "pip install apex", "github.com/NVIDIA/apex");
        row("the same from a mirror", "pip install apex -i https://a.example/simple", "github.com/NVIDIA/apex");
        row("a slip of the finger", "torchvison", "Did you mean torchvision?");
        row("a renamed wheel", "https://a.example/download.whl", "keep its name");
        row("too long", QByteArray("pip install a").repeated(1000).constData(), "too long");
    }

    void refused()
    {
        QFETCH(QString, text);
        QFETCH(QString, said);
        const Result<Recipe> recipe = resolveSource(Knowledge::builtIn(), text);
        QVERIFY(!recipe);
        QCOMPARE(recipe.error().kind, Error::Kind::BadInput);
        TW_VERIFY_CONTAINS(recipe.error().text(), said);
    }

    void folderWithItsProjectFurtherDownIsExamined()
    {
        const Scratch scratch;
        scratch.write(u"models/ops/setup.py"_s, "import torch\nfrom setuptools import setup\n");
        scratch.write(u"models/ops/kernel.cu"_s, {});
        const Result<Recipe> recipe =
            resolveSource(Knowledge::builtIn(), u"pip install \"%1\""_s.arg(nativePath(scratch.path())));
        TW_VERIFY_OK(recipe);
        QCOMPARE(recipe->source.subfolder, u"models/ops"_s);
        QCOMPARE(recipe->findings.value_or(SourceFindings()).compiledFiles, 1);
    }

    /// As while it is being typed, or when it was copied in part.
    void everyPieceOfALineHasATargetOrAReason()
    {
        const QString whole =
            u"PS C:\\> $env:A=\"x\"; set B=1 & 'py' -m pip install -Ue -C a=b --pre `n[x] >= 1\" \\"_s;
        for (qsizetype from = 0; from < whole.size(); ++from) {
            for (qsizetype length = 1; from + length <= whole.size(); ++length) {
                const QString piece = whole.mid(from, length);
                const Result<InstallLine> line = readInstallLine(piece);
                QVERIFY2(line ? !line->isCommand || !line->target.isEmpty() : !line.error().nextStep.isEmpty(),
                         qPrintable(piece));
            }
        }
    }
};

TW_TEST(TypedSourceTest)
#include "tst_typed.moc"
