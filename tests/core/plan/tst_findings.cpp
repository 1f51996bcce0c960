#include "core/source/examine.h"
#include "core/source/source_resolver.h"
#include "tests/core/plan/described_machine.h"
#include "tests/support/scratch.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

/// What a project's files make of its plan.
class FindingsTest : public QObject
{
    Q_OBJECT

    /// A CUDA extension with these further files, or with these in place of its own.
    static Recipe recipeWith(const Facts &files, Recipe recipe = genericRecipe())
    {
        const Scratch scratch;
        scratch.write(u"setup.py"_s, "import torch\nCUDAExtension()\n");
        scratch.write(u"ops.cu"_s, {});
        for (const auto &[name, text] : files.asKeyValueRange())
            scratch.write(name, text.toUtf8());
        return withFindings(std::move(recipe), examineSource(Knowledge::builtIn(), scratch.path(), scratch.path()));
    }

    static Plan planWith(const Facts &files, const QString &machine = {}, const Choices &choices = {})
    {
        return valueOrAbort(makePlan(describedMachine(machine), recipeWith(files), choices));
    }

    static Facts cmakeProject(const QString &more = {})
    {
        return {{u"setup.py"_s, {}},
                {u"pyproject.toml"_s, u"[build-system]\nbuild-backend = 'scikit_build_core.build'"_s},
                {u"CMakeLists.txt"_s, u"project(ops LANGUAGES CXX CUDA)\n"_s + more}};
    }

private slots:
    void aLinesListOfGpusCountsOnlyIfItServesThisPc_data()
    {
        textColumns({"list", "architectures"});
        row("among them", "8.6;9.0", "8.6 9.0");
        row("only others", "6.0;9.0", "8.6");
    }

    void aLinesListOfGpusCountsOnlyIfItServesThisPc()
    {
        QFETCH(QString, list);
        const Recipe recipe = withTypedOptions(recipeWith({}), u"TORCH_CUDA_ARCH_LIST='%1' pip install ."_s.arg(list));
        QTEST(valueOrAbort(makePlan(describedMachine(u"gpu=8.6"_s), recipe, {})).architectures.join(u' '),
              "architectures");
    }

    void readsBuildRequirements_data()
    {
        textColumns({"file", "text", "requirements"});
        row("one line", "pyproject.toml", "[build-system]\nrequires = [\"numpy\", 'cython>=3']", "numpy|cython>=3");
        row("comments, extras and markers", "pyproject.toml",
            "[build-system] # how\nbuild-backend = \"x\"\nrequires = [\n  # \"old\",\n  \"scm[toml]>=6\", # why\n"
            "  \"pywin; os_name == \\\"nt\\\"\",\n]\n",
            "scm[toml]>=6|pywin; os_name == \"nt\"");
        row("saved by Notepad", "pyproject.toml", "\xEF\xBB\xBF[build-system]\r\nrequires = [\r\n\"numpy\",\r\n]\r\n",
            "numpy");
        row("another table's", "pyproject.toml", "[build-system]\n[tool.other]\nrequires = ['numpy']", "");
        row("a URL or an option", "pyproject.toml",
            "[build-system]\nrequires = ['a @ https://example.org/a.zip', '--index-url=x', 'b']", "b");
        row("setup.py", "setup.py", "setup(\n  setup_requires=['packaging', \"psutil\"],\n  install_requires=['x'])",
            "packaging|psutil");
        row("setup.py, by a name", "setup.py", "NEEDS = ('cython',)\nsetup(setup_requires=NEEDS)", "cython");
        row("setup.py, computed", "setup.py", "setup(setup_requires=['cupy-cuda' + version])", "");
        row("setup.py, commented out", "setup.py", "setup(\n  # setup_requires=['cython'],\n)", "");
        row("setup.cfg", "setup.cfg", "[options]\nsetup_requires =\n  cython\n  numpy>=1 # why\nzip_safe = no",
            "cython|numpy>=1");
    }

    void readsBuildRequirements()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QTEST(recipeWith({{file, text}}).findings.value_or(SourceFindings()).buildRequires.join(u'|'), "requirements");
    }

    void asksForWhatIsMissing_data()
    {
        textColumns({"declared", "machine", "remedies"});
        row("all at once", "'cython<3', 'numpy', 'pybind11>=2.10'", "", "Install cython<3, numpy, pybind11>=2.10.");
        row("only what is absent", "'cython', 'numpy'", "numpy=2.1.0", "Install cython.");
        row("too old", "'numpy>=2,<3'", "numpy=1.26.4", "Install numpy >=2.");
        row("never an older one", "'numpy<2', 'cython==0.29.1'", "numpy=2.1.0 cython=3.0.0", "");
        row("never torch", "'torch>=9', 'torchvision'", "", "");
        row("not what only tests need", "'pytest-runner'", "", "");
    }

    void asksForWhatIsMissing()
    {
        QFETCH(QString, declared);
        QFETCH(QString, machine);
        QStringList remedies;
        const Plan plan =
            planWith({{u"pyproject.toml"_s, u"[build-system]\nrequires = [%1]"_s.arg(declared)}}, machine);
        for (const Blocker &blocker : plan.blockers)
            remedies << blocker.remedy;
        QTEST(remedies.join(u'|'), "remedies");
    }

    void setsSwitches_data()
    {
        textColumns({"line", "name", "value"});
        row("FORCE_CUDA", "os.getenv('FORCE_CUDA', '0') == '1'", "FORCE_CUDA", "1");
        row("with a prefix", "os.environ['OPS_WITH_CUDA']", "OPS_WITH_CUDA", "1");
        row("the script's own word", "os.environ.get(\"BUILD_WITH_CUDA\", False) == \"True\"", "BUILD_WITH_CUDA",
            "True");
        row("compared with off", "os.getenv('USE_CUDA', '0') != '0'", "USE_CUDA", "1");
        row("a switch for the opposite", "os.getenv('SKIP_BUILD_CUDA') == '1'", "SKIP_BUILD_CUDA", "");
        row("a comment", "# os.getenv('FORCE_CUDA')", "FORCE_CUDA", "");
        row("its own download", "os.getenv('OPS_FORCE_BUILD', 'FALSE') == 'TRUE'", "OPS_FORCE_BUILD", "TRUE");
        row("hidden errors", "os.getenv('OPS_BUILD_ALLOW_ERRORS', '1') == '1'", "OPS_BUILD_ALLOW_ERRORS", "0");
    }

    void setsSwitches()
    {
        QFETCH(QString, line);
        QFETCH(QString, name);
        QFETCH(QString, value);
        const Plan plan = planWith({{u"setup.py"_s, u"import torch\n"_s + line}});
        QCOMPARE(plan.environment.set.value(name), value);
        QStringList told = plan.notes;
        for (const Precaution &precaution : plan.precautions)
            told << precaution.detail;
        QCOMPARE(told.filter(name + u'=' + value).size(), value.isEmpty() ? 0 : 1);
    }

    void namesADownloadThatHasNoSwitch()
    {
        const Plan plan = planWith({{u"setup.py"_s, u"import torch\nurlretrieve(base + 'ops.whl')"_s}});
        QCOMPARE(plan.notes.filter(u"download a wheel by itself"_s).size(), 1);
    }

    void theUsersVariablesWin()
    {
        const Choices choices{.variables = {{u"FORCE_CUDA"_s, u"0"_s},
                                            {u"TORCH_CUDA_ARCH_LIST"_s, u"7.5"_s},
                                            {u"MAX_JOBS"_s, u"3"_s},
                                            {u"NVCC_APPEND_FLAGS"_s, u"-lineinfo"_s}}};
        const Plan plan =
            planWith({{u"setup.py"_s, u"import torch\nos.getenv('FORCE_CUDA')"_s}}, u"codePage=936"_s, choices);
        QCOMPARE(plan.environment.set.value(u"FORCE_CUDA"_s), u"0"_s);
        QCOMPARE(plan.architectures, QStringList{u"7.5"_s});
        QCOMPARE(plan.jobs, 3);
        QCOMPARE(plan.environment.set.value(u"NVCC_APPEND_FLAGS"_s), u"-lineinfo -Xcompiler=/utf-8"_s);
    }

    void knowsWhetherCMakeRuns_data()
    {
        textColumns({"file", "text", "generator"});
        row("scikit-build-core", "pyproject.toml", "build-backend = \"scikit_build_core.build\"", "Ninja");
        row("scikit-build", "setup.py", "from skbuild import setup", "Ninja");
        row("called by setup.py", "setup.py", "subprocess.check_call(['cmake', '--build', '.'])", "Ninja");
        row("only for C++ users", "CMakeLists.txt", "project(ops CXX CUDA)", "");
    }

    void knowsWhetherCMakeRuns()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QTEST(planWith({{file, text}}).environment.set.value(u"CMAKE_GENERATOR"_s), "generator");
    }

    void cmakeGetsThePlansTools()
    {
        const Choices choices{
            .architectures = {u"8.6"_s, u"9.0+PTX"_s}, .jobs = 5, .variables = {{u"CMAKE_ARGS"_s, u"-DFAST=1"_s}}};
        const Plan plan = planWith(cmakeProject(u"option(OPS_WITH_CUDA \"Kernels\" OFF)"_s), u"cmake=4.1.0"_s, choices);
        QCOMPARE(idsOf(plan.blockers), QString());
        QVERIFY(plan.recipe.hasKernels);
        const Facts &variables = plan.environment.set;
        QCOMPARE(variables.value(u"CXX"_s), u"cl"_s);
        QCOMPARE(variables.value(u"CUDAToolkit_ROOT"_s), plan.cuda.value_or(CudaToolkit()).path);
        QCOMPARE(variables.value(u"CUDAARCHS"_s), u"86-real;90"_s);
        QCOMPARE(variables.value(u"CMAKE_BUILD_PARALLEL_LEVEL"_s), u"5"_s);
        QCOMPARE(variables.value(u"CMAKE_ARGS"_s),
                 u"-DCMAKE_CUDA_ARCHITECTURES=86-real;90 -DOPS_WITH_CUDA=ON -DFAST=1"_s);
        QProcessEnvironment terminal;
        terminal.insert(u"CMAKE_ARGS"_s, u"-DMINE=1"_s);
        QVERIFY(plan.environment.appliedTo(terminal).value(u"CMAKE_ARGS"_s).contains(u"-DMINE=1"));
    }

    void cmakeMayComeFromPath()
    {
        Machine machine = describedMachine();
        const Recipe recipe = recipeWith(cmakeProject());
        QCOMPARE(valueOrAbort(makePlan(machine, recipe, {})).blockers.value(0).remedy, u"Install cmake."_s);
        machine.cmake = u"C:/Program Files/CMake/bin/cmake.exe"_s;
        QVERIFY(valueOrAbort(makePlan(machine, recipe, {})).buildable());
    }

    void portsArePrecautions()
    {
        const Facts old{{u"ops.cpp"_s, u"void check(bool ok) { AT_CHECK(ok, \"no\"); }\n"_s}};
        QVERIFY(idsOf(planWith(old).precautions).contains(u"torch-api-removed"));
        QVERIFY(!planWith(old).sourcePatches.isEmpty());
        QCOMPARE(planWith(old, {}, {.precautions = false}).sourcePatches, QStringList());
        QCOMPARE(planWith({}).sourcePatches, QStringList());
    }
};

TW_TEST(FindingsTest)

#include "tst_findings.moc"
