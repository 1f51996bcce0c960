#include "core/base/version.h"
#include "core/knowledge/knowledge.h"
#include "tests/core/plan/described_machine.h"
#include "tests/support/scratch.h"
#include "tests/support/text_rows.h"
#include <QFileInfo>

using namespace tw;
using namespace tw::test;

class RecipesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyRecipeLoadsAndFitsAHealthyMachine()
    {
        const FreshHome home;
        const RecipeBook book = loadRecipes();
        QCOMPARE(book.problems, QStringList());

        QCOMPARE(book.recipes.first().id, u"sageattention"_s);
        const QString healthy =
            u"torch=2.10.0+cu128 numpy=2 cmake=4 pyyaml=6 requests=2 six=1 typing-extensions=4 py-cpuinfo=9 "
            "scikit-build-core=0.11 einops=0.8 pybind11=3"_s;
        for (const Recipe &recipe : book.recipes) {
            const bool takesNewest = recipe.gpus.isEmpty() || meetsCondition(u"12.0"_s, recipe.gpus);
            const Machine machine = describedMachine(healthy + (takesNewest ? u" gpu=12.0"_s : u" gpu=9.0"_s));
            const Result<Plan> plan = makePlan(machine, recipe, {});
            TW_VERIFY_OK(plan);
            QVERIFY2(plan->buildable(), qPrintable(recipe.id + u' ' + idsOf(plan->blockers)));
        }
    }

    void namesMissingDecodersBeforehand()
    {
        Machine machine = describedMachine();
        const auto notes = [&](const QString &id) {
            QStringList all = makePlan(machine, builtInRecipe(id), {}).valueOr({}).notes;
            all.removeIf([](const QString &note) { return note.contains(u"only for the GPU architectures"); });
            return all;
        };
        QCOMPARE(notes(u"torchvision"_s).size(), 1);
        TW_VERIFY_CONTAINS(notes(u"torchvision"_s).first(), u"cannot decode JPEG images on the GPU");
        machine.pythons.first().missingLibraries = {u"libpng"_s, u"libwebp"_s};
        machine.cuda.first().missingLibraries = {u"libnvjpeg"_s};
        TW_VERIFY_CONTAINS(notes(u"torchvision"_s).join(u' '), u": PNG (libpng), WebP (libwebp), nvJPEG (libnvjpeg).");
        QCOMPARE(notes(u"fused-ssim"_s), QStringList());
    }

    void faultyRecipe_data()
    {
        textColumns({"fields", "named"});
        row("wrong type", "\"minutes\": \"ten\"", "minutes");
        row("misspelt", "\"minTroch\": \"2.4\"", "minTroch");
        row("no version", "\"rules\": [{\"minCuda\": \"new\"}]", "rules[0].minCuda");
        row("an option as a ref", "\"rules\": [{\"ref\": \"--orphan\"}]", "rules[0].ref");
        row("no memory", "\"memoryPerJobGiB\": 0", "memoryPerJobGiB");
        row("unknown smoke test", "\"smokeTest\": \"smoke/none\"", "smokeTest");
        row("nameless publisher", "\"publishers\": [{\"github\": \"a/b\"}]", "publishers[0].name");
    }

    void faultyRecipe()
    {
        QFETCH(QString, fields);
        QFETCH(QString, named);
        const Scratch home;
        const ScopedVariable variable("TORCHWRIGHT_HOME", home.path());
        home.write(u"recipes/mine.json"_s,
                   R"({"format": 1, "id": "mine", "source": {"pypi": "mine"}, )" + fields.toUtf8() + '}');
        const RecipeBook book = loadRecipes();
        QCOMPARE(book.problems.size(), 1);
        TW_VERIFY_CONTAINS(resolveRecipe(book, u"mine"_s).error().message, u'"' + named + u'"');
    }

    void theUsersRecipeReplacesOurs()
    {
        const Scratch home;
        const ScopedVariable variable("TORCHWRIGHT_HOME", home.path());
        home.write(u"recipes/a.json"_s,
                   R"({"format": 1, "id": "gsplat", "source": {"pypi": "gsplat", "ref": "1.4.0"}})");
        QCOMPARE(resolveRecipe(loadRecipes(), u"gsplat"_s)->source.ref, u"1.4.0"_s);
    }

    void remoteSource_data()
    {
        textColumns({"text", "resolved"});
        row("pip's name", "Flash_Attn", "flash-attn|flash-attn|2.8.3.post1|");
        row("a known repository", "https://github.com/nvlabs/nvdiffrast.git/",
            "nvdiffrast|https://github.com/NVlabs/nvdiffrast|v0.4.0|");
        row("pip's form", " \"git+https://github.com/NVlabs/nvdiffrast.git@v0.3.3\" ",
            "nvdiffrast|https://github.com/NVlabs/nvdiffrast.git|v0.3.3|");
        row("scp style", "git@github.com:thu-ml/SageAttention.git",
            "sageattention|git@github.com:thu-ml/SageAttention.git||");
        row("a link to a subfolder", "https://github.com/thu-ml/SageAttention/tree/main/sageattention3_blackwell",
            "sageattention3|https://github.com/thu-ml/SageAttention|main|sageattention3_blackwell");
        row("a package that lies in a subfolder", "github.com/NVlabs/tiny-cuda-nn",
            "tiny-cuda-nn|https://github.com/NVlabs/tiny-cuda-nn||bindings/torch");
        row("two packages in subfolders", "https://github.com/Tencent-Hunyuan/Hunyuan3D-2",
            "custom-rasterizer|https://github.com/Tencent-Hunyuan/Hunyuan3D-2||hy3dgen/texgen/custom_rasterizer");
        row("the repository of a wheel-only recipe", "https://github.com/SHI-Labs/NATTEN@v0.17.5",
            "generic|https://github.com/SHI-Labs/NATTEN|v0.17.5|");
        row("a user's name is no ref", "ssh://git@example.org/a/b", "generic|ssh://git@example.org/a/b||");
        row("a branch and a subdirectory", "https://example.org/a/b@fix/one#subdirectory=ext",
            "generic|https://example.org/a/b|fix/one|ext");
        row("a local repository", "file:///work/b.git@v1", "generic|file:///work/b.git|v1|");
        row("an archive", "https://example.org/gsplat-1.5.2.tar.gz",
            "gsplat|https://example.org/gsplat-1.5.2.tar.gz||");
    }

    void remoteSource()
    {
        QFETCH(QString, text);
        const FreshHome home;
        const Result<Recipe> recipe = resolveRecipe(loadRecipes(), text);
        TW_VERIFY_OK(recipe);
        const Source &source = recipe->source;
        QTEST((QStringList{recipe->id, source.location, source.ref, source.subfolder}).join(u'|'), "resolved");
    }

    void refusedSource_data()
    {
        textColumns({"text", "said"});
        row("a slip of the finger", "torchvison", "Did you mean torchvision?");
        row("nothing", "  ", "cannot be a source");
        row("an option", "--upload-pack=x", "cannot be a source");
        row("git's remote helper", "ext::helper", "cannot be a source");
        row("an option as the host", "ssh://-oOption/a", "cannot be a source");
        row("one that Windows reads so", "https://example.org/a#subdirectory=.../b", "inside the source");
        row("a subfolder outside", "https://example.org/a#subdirectory=../b", "inside the source");
        row("a missing folder", "no/such/folder", "exists");
    }

    void refusedSource()
    {
        QFETCH(QString, text);
        QFETCH(QString, said);
        const FreshHome home;
        const Result<Recipe> recipe = resolveRecipe(loadRecipes(), text);
        QVERIFY(!recipe);
        QCOMPARE(recipe.error().kind, Error::Kind::BadInput);
        TW_VERIFY_CONTAINS(recipe.error().text(), said);
    }

    void folder_data()
    {
        textColumns({"setup", "file", "needs"});
        row("plain Python", "setup()", "a.py", "generic");
        row("C without torch", "Extension()", "a.c", "generic compiler");
        row("C++ with torch", "import torch", "src/a.cpp", "generic torch compiler");
        row("CUDA", "import torch", "src/deep/a.cu", "generic torch compiler cuda");
        row("a known package", "", "kaolin/csrc/a.cpp", "kaolin torch compiler cuda");
    }

    void folder()
    {
        QFETCH(QString, setup);
        QFETCH(QString, file);
        const Scratch scratch;
        scratch.write(file, {});
        QVERIFY(!resolveRecipe({}, scratch.path()));
        scratch.write(u"setup.py"_s, setup.toUtf8());
        const Recipe recipe = builtInRecipe(scratch.path());
        QCOMPARE(recipe.source.location, scratch.path());
        QTEST(recipe.id + (recipe.needsTorch ? u" torch"_s : QString())
                  + (recipe.needsCompiler ? u" compiler"_s : QString()) + (recipe.needsCuda ? u" cuda"_s : QString()),
              "needs");
        const Plan bare = *makePlan(describedMachine(u"torch= cuda= gpu="_s), recipe, {});
        QCOMPARE(bare.buildable(), !recipe.needsTorch);
    }
};

TW_TEST(RecipesTest)
#include "tst_recipes.moc"
