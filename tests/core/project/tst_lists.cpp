#include "core/platform/files.h"
#include "tests/support/projects.h"
#include "tests/support/text_rows.h"

#include <QStandardPaths>

using namespace tw;
using namespace tw::test;

/// What the list says, for a Python that has a few plain packages.
class ListsTest : public QObject
{
    Q_OBJECT

    Setup listFor(const QString &target) const
    {
        return valueOrAbort(planSetup({.target = target, .python = m_shop->python}, Knowledge::builtIn()));
    }

    /// "install addict, build demo (ops/demo)"
    static QString shortList(const Setup &setup)
    {
        QStringList lines;
        for (const SetupItem &item : setup.items)
            lines << actionId(item.action()) + u' ' + item.name
                         + (item.path.isEmpty() ? QString() : u" (%1)"_s.arg(item.path));
        return lines.join(u", "_s);
    }

    static QString allWords(const Setup &setup)
    {
        QStringList words = textsOf(setup.notes);
        for (const SetupItem &item : setup.items)
            words << item.reason.text() << u"from <%1>"_s.arg(item.request.source) << item.requirements;
        return words.join(u'\n');
    }

    /// The files of an extension in `folder`, which ends with a slash.
    static QByteArray part(const QByteArray &folder, const QByteArray &name, const QByteArray &module)
    {
        return '|' + folder + "k.cpp=|" + folder + "setup.py=from setuptools import *\nsetup(name='" + name
               + "', ext_modules=[Extension('" + module + "', ['k.cpp'])])|";
    }

    static void addRow(const char *name, const QByteArray &files, const char *list, const char *words = "")
    {
        row(name, files.constData(), list, words);
    }

    void checkRow()
    {
        QFETCH(QString, files);
        QFETCH(QString, words);
        const Scratch scratch;
        const Setup setup = listFor(writeFiles(scratch, u"demo"_s, files));
        QTEST(shortList(setup), "list");
        TW_VERIFY_CONTAINS(allWords(setup), words);
    }

    std::optional<Workshop> m_shop;

private slots:
    void initTestCase()
    {
        m_shop.emplace();
        pretendInstalled(m_shop->python, u"einops"_s, u"0.8"_s,
                         "Provides-Extra: all\nRequires-Dist: rich; extra == 'all'\n");
        pretendInstalled(m_shop->python, u"tokenizers"_s, u"0.21"_s);
        pretendInstalled(m_shop->python, u"transformers"_s, u"4.50"_s, "Requires-Dist: tokenizers>=0.21,<0.22\n");
        pretendInstalled(m_shop->python, u"opencv-python-headless"_s, u"4.10"_s);
    }

    void cleanupTestCase() { m_shop.reset(); }

    void declaredRequirements_data()
    {
        textColumns({"files", "list", "words"});
        addRow(
            "as pip reads them",
            "requirements.txt=\xEF\xBB\xBF"
            "Addict>=2 \\\r\n  --hash=sha256:0 # a remark\r\n-r more/b.txt\r\nrich; os_name == 'none'|more/b.txt=einops\n-r b.txt",
            "install addict, keep einops", "addict>=2");
        addRow("a constraint", "requirements.txt=addict\n-c c.txt|c.txt=addict<3\nrich<1", "install addict",
               "addict<3");
        addRow("a broken line", "requirements.txt=addict\nthis is no line", "install addict",
               "Line 2 of requirements.txt");
        addRow("a missing list", "requirements.txt=-r gone.txt", "", "gone.txt is passed over");
        addRow("an extra", "requirements.txt=einops[all]", "install einops", "still needs: rich");
        addRow("an equivalent", "requirements.txt=opencv-python", "keep opencv-python", "gives the same modules");
        addRow("a pin that nothing minds", "requirements.txt=einops==0.7", "install einops",
               "in place of your version 0.8");
        addRow("a pin against another package", "requirements.txt=tokenizers==0.13", "keep tokenizers",
               "demo asks for tokenizers==0.13, but transformers needs tokenizers<0.22,>=0.21");
        addRow("a recipe", "requirements.txt=flash_attn==2.0.1", "build flash-attn", "from <flash-attn>");
        addRow("another CUDA's variant", "requirements.txt=spconv-cu113", "wheel spconv");
        addRow("a stranger's name", "requirements.txt=clip", "build clip", "from <https://github.com/openai/CLIP>");
        addRow("an address", "requirements.txt=-e git+https://example.invalid/a/b.git@v1#egg=Blur", "build blur");
        addRow("an index of its own", "requirements.txt=-i https://example.invalid/simple\nsecret-sauce",
               "manual secret-sauce");
        addRow("conda's",
               "environment.yml=channels:\n  - rich\ndependencies:\n  - python=3.6\n  - cudatoolkit=11\n  - opencv\n"
               "  - pip:\n    - addict\n  - yacs=0.1",
               "install addict, install yacs, keep opencv-python", "Python ==3.6.*");
        addRow("pyproject.toml", "pyproject.toml=[project]\nname='a'\ndependencies=['addict']", "install addict");
        addRow(
            "setup.py's, and a package that its README installs",
            "setup.py=setup(name='lib', install_requires=['addict'])|src/lib/__init__.py=|README.md=`pip install -e .`",
            "install addict, build lib (.)");
        addRow("old line ends", "requirements.txt=addict\rrich", "install addict, install rich");
        addRow("a marker without sense", "requirements.txt=addict\nrich; 'a' ~= 'b'", "install addict", "Line 2");
        addRow("not vendored code's", "requirements.txt=addict|vendor/requirements.txt=rich", "install addict");
        addRow("install.py", "requirements.txt=|install.py=import rich", "", "never runs install.py");
    }

    void declaredRequirements() { checkRow(); }

    void imports_data()
    {
        textColumns({"files", "list", "words"});
        addRow("undeclared", "run.py=import os, yaml\nfrom lib import a|lib/a.py=import diso",
               "install pyyaml, build diso");
        addRow("within a function", "run.py=def f(\n  a,\n):\n    import diso, sageattention",
               "build diso, skip sageattention");
        addRow("a speed-up that it cannot do without", "run.py=import sageattention", "build sageattention");
        addRow("caught", "run.py=try:\n    import diso\nexcept ImportError:\n    pass", "skip diso");
        addRow("caught and raised", "run.py=try:\n    import diso\nexcept ImportError:\n    raise SystemExit",
               "build diso");
        addRow("through a caught import", "run.py=try:\n  import x.a\nexcept:\n  pass|x/a.py=import diso", "skip diso");
        addRow("suppressed", "run.py=with contextlib.suppress(ImportError):\n    import diso", "skip diso");
        addRow("on shared lines",
               "run.py=import os; import diso\ntry: import gsplat\nexcept (\n  ImportError,\n): pass",
               "build diso, skip gsplat");
        addRow("a choice that its script installs", "run.py=if a:\n import diso, gsplat|setup.sh=pip install diso",
               "build diso, skip gsplat");
        addRow("by its name", "run.py=import importlib\nimportlib.import_module('diso')", "build diso");
        addRow("in dead code", "run.py=|old/a.py=import diso, yaml", "skip diso", "does not use");
        addRow("in a text", "run.py=\"\"\"\nimport diso\n\"\"\"\n# import gsplat", "");
        addRow("never guessed", "run.py=import mystery", "manual mystery", "may be a stranger's");
        addRow("the project's own, through sys.path",
               "run.py=import helpers, clip|a/helpers.py=|b/clip/__init__.py=", "");
        addRow("a file named like the package", "run.py=import x.diso|x/__init__.py=|x/diso.py=import diso",
               "build diso");
        addRow("a broken file", "run.py=import bad, yaml|bad.py=import diso\ndef (", "install pyyaml",
               "bad.py is passed over");
        addRow("models are not walked", "run.py=|models/big/a.py=def (\nimport diso|weights/a.py=import diso", "");
        addRow("unless they are code", "run.py=from models.big import a|models/big/a.py=import diso", "build diso");
        addRow(
            "the README's fork",
            "run.py=import diff_gaussian_rasterization|README.md=```\ngit clone https://example.invalid/me/splat.git /tmp/s\n"
            "pip install /tmp/s/ops/diff-gaussian-rasterization\n```\nThen pip install to your liking.",
            "build diff-gaussian-rasterization",
            "<https://example.invalid/me/splat.git#subdirectory=ops/diff-gaussian-rasterization>");
        addRow("a README's prose", "run.py=import mystery|README.md=Use pip install for the mystery.",
               "manual mystery");
        addRow("a README's name", "run.py=import mystery|README.md=Run `pip install mystery==2`.", "install mystery",
               "mystery==2");
        addRow("a wheel for no Python", "run.py=import blur|wheels/blur-1-cp27-cp27m-win32.whl=", "manual blur",
               "None of");
    }

    void imports() { checkRow(); }

    void parts_data()
    {
        const QByteArray submodule =
            ".gitmodules=[submodule \"a\"]\n\tpath = sub/blur\n\turl = git@example.invalid:a/blur.git|sub/blur/|";
        textColumns({"files", "list", "words"});
        addRow("installed", "run.py=import blur_cuda" + part("ops/", "Blur_Ops", "blur_cuda"), "build blur-ops (ops)");
        addRow("in place", "run.py=import ops.use|ops/use.py=from . import blur" + part("ops/", "blur", "blur"),
               "build-in-place blur (ops)");
        addRow("with a stand-in", "run.py=import ops.blur|ops/blur.py=" + part("ops/", "blur", "blur"),
               "skip blur (ops)");
        addRow("without a setup.py", "run.py=from ops.nms import a|ops/nms.pyx=|ops/build.py=", "manual nms (ops)");
        addRow("dead", "run.py=" + part("ops/", "blur", "blur"), "skip blur (ops)", "none of its programs");
        addRow("the project's own fork", "run.py=import diso" + part("ops/", "diso", "diso"), "build diso (ops)");
        addRow("two of one name", "requirements.txt=./a\n./b" + part("a/", "blur", "x") + part("b/", "blur", "x"),
               "build blur (a), manual blur (b)", "can have only one");
        addRow("one that the instructions leave out",
               "run.py=if 1:\n import x, y|install.sh=cd a && python setup.py install\n#pip install ./b"
                   + part("a/", "a", "x") + part("b/", "b", "y"),
               "build a (a), skip b (b)");
        addRow("at first use",
               "run.py=import op.a|op/a.py=from torch.utils.cpp_extension import load\nm = load('a', [])",
               "manual torch, manual op (op)", "torchwright-cli run");
        addRow("an empty submodule", submodule + "requirements.txt=sub/blur", "build blur (sub/blur)",
               "<https://example.invalid/a/blur.git>");
        addRow("one with the project's code", submodule + "run.py=from sub.blur import a", "manual blur (sub/blur)",
               "copy in the files of <https://example.invalid/a/blur.git>");
        if (!QStandardPaths::findExecutable(u"git"_s).isEmpty())
            addRow("the same in a clone", submodule + ".git/|run.py=from sub.blur import a", "manual blur (sub/blur)",
                   "git submodule update");
    }

    void parts() { checkRow(); }

    void packsShareTheirPython_data()
    {
        textColumns({"application", "other", "own", "list", "words"});
        row("against the application", "einops>=0.8", "", "einops==0.7", "keep einops",
            "but ComfyUI needs einops>=0.8");
        row("against another pack", "", "einops<0.9", "einops>=1", "keep einops", "but Other needs einops<0.9");
        row("back, without a clash", "", "", "einops==0.7", "keep einops", "Your newer 0.8 stays");
        row("forward, within the others' bounds", "", "einops<2", "einops>=1", "install einops", "einops<2,>=1");
        row("the others' needs are theirs", "rich", "yacs", "addict", "install addict", "");
    }

    void packsShareTheirPython()
    {
        QFETCH(QString, application);
        QFETCH(QString, other);
        QFETCH(QString, own);
        QFETCH(QString, words);
        const Scratch scratch;
        const QString files =
            u"requirements.txt=%1|custom_nodes/Other/requirements.txt=%2|custom_nodes/Own/requirements.txt=%3"
            "|custom_nodes/Own/__init__.py=import comfy.utils, folder_paths"_s.arg(application, other, own);
        const Setup setup = listFor(writeStandInComfyUi(scratch, files) + u"/custom_nodes/Own"_s);
        QTEST(shortList(setup), "list");
        TW_VERIFY_CONTAINS(allWords(setup), words);
    }

    void packsInFurtherFoldersCount()
    {
        const Scratch scratch;
        writeFiles(scratch, u"shared"_s, u"more/Far/__init__.py=import addict"_s);
        const QString settings =
            u"extra_model_paths.yaml=mine:\n  base_path: ../shared\n  custom_nodes: more/ # ours"_s;
        QCOMPARE(shortList(listFor(writeStandInComfyUi(scratch, settings))), u"install addict");
    }

    void torchIsNeverReplaced()
    {
        const Workshop shop;
        pretendInstalled(shop.python, u"torch"_s, u"2.10.0"_s);
        const QString list = shop.scratch.write(u"needs.txt"_s, "torch==1.13.1");
        const Setup setup = valueOrAbort(planSetup({.target = list, .python = shop.python}, Knowledge::builtIn()));
        QCOMPARE(shortList(setup), u"keep torch");
        TW_VERIFY_CONTAINS(allWords(setup), u"asks for torch==1.13.1");
    }

    void whatIsNoProjectIsRefused_data()
    {
        textColumns({"path", "words"});
        row("absent", "gone", "does not exist");
        row("photographs", "demo", "holds no Python project");
        row("one of them", "demo/a.png", "is no list of requirements");
    }

    void whatIsNoProjectIsRefused()
    {
        QFETCH(QString, path);
        QFETCH(QString, words);
        const Scratch scratch;
        writeFiles(scratch, u"demo"_s, u"a.png="_s);
        TW_VERIFY_CONTAINS(
            errorOf(planSetup({.target = scratch.path(path), .python = m_shop->python}, Knowledge::builtIn())), words);
    }
};

TW_TEST(ListsTest)
#include "tst_lists.moc"
