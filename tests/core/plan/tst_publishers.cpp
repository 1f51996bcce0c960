#include "core/packages/wheel_finder.h"
#include "core/packages/wheel_match.h"
#include "core/source/source_resolver.h"
#include "tests/core/plan/described_machine.h"
#include "tests/support/scratch.h"
#include "tests/support/text_rows.h"

#include <algorithm>

using namespace tw;
using namespace tw::test;

/// Who is asked for which code, and which of their wheels are taken.
class PublishersTest : public QObject
{
    Q_OBJECT

    /// A recipe's id, also with versions; "pypi NAME [VERSION]", "git URL [REF [SUBFOLDER]]" or "folder NAME" for a
    /// source without a recipe.
    static Recipe recipeFor(const QString &words)
    {
        const QStringList parts = words.split(u' ');
        if (parts.size() == 1)
            return valueOrAbort(resolveSource(Knowledge::builtIn(), words));
        const QMap<QString, Source::Kind> kinds{
            {u"pypi"_s, Source::Kind::PyPi}, {u"git"_s, Source::Kind::Git}, {u"folder"_s, Source::Kind::Folder}};
        Recipe recipe = genericRecipe();
        recipe.customSource = true;
        recipe.source = {
            .kind = kinds.value(parts[0]), .location = parts[1], .ref = parts.value(2), .subfolder = parts.value(3)};
        if (recipe.source.kind == Source::Kind::Folder)
            recipe.distribution = parts[1];
        return recipe;
    }

    static Plan planOf(const Recipe &recipe, const QString &machine = {},
                       const Knowledge &knowledge = Knowledge::builtIn())
    {
        return valueOrAbort(makePlan(knowledge, describedMachine(machine), recipe, {}));
    }

    /// The first word of each name.
    static QString askedFor(const Plan &plan)
    {
        QStringList names;
        for (const QString &name : wheelPublishers(plan))
            names << name.section(u' ', 0, 0);
        return names.join(u' ');
    }

    static Knowledge withOwnFile(const QString &kind, const QString &id, const QString &fields)
    {
        const Scratch folder;
        const QString text = u"{'format': 1, 'id': '%1', 'name': 'Mine', %2}"_s.arg(id, fields).replace(u'\'', u'"');
        folder.write(kind + u"/own.json"_s, text.toUtf8());
        return Knowledge::builtIn().withFolder(folder.path());
    }

    static Knowledge withPublisher(const QString &id, const QString &fields)
    {
        return withOwnFile(u"publishers"_s, id, fields);
    }

    /// The first word of the name of the first publisher from whom the wheel would be taken.
    static QString giverOf(const QString &fileName, const Plan &plan)
    {
        const auto found = std::ranges::find_if(
            plan.publishers, [&](const Publisher &publisher) { return wheelFits(fileName, publisher, plan); });
        return found == plan.publishers.end() ? QString() : found->name.section(u' ', 0, 0);
    }

private slots:
    void areAskedForTheCodeThatTheyBuild_data()
    {
        textColumns({"source", "machine", "asked"});
        const char *cudaWheels = "Comfy-Forge PozzettiAndrea";
        row("a recipe", "gsplat", "", "gsplat Comfy-Forge PozzettiAndrea");
        row("pip's name for a recipe", "triton_windows", "", "PyPI");
        row("a name on PyPI", "pypi Torch_Sparse", "", "PyTorch Comfy-Forge PozzettiAndrea");
        row("a stranger's name on PyPI", "pypi nunchaku", "", "");
        row("a name that nobody has", "pypi example", "", "");
        row("a repository", "git git@github.com:Ashawkey/cubvh.git", "", cudaWheels);
        row("a ref of it", "git https://github.com/ashawkey/cubvh main", "", "");
        row("a fork of it", "git https://github.com/someone/cubvh", "", "");
        row("a folder of that name", "folder cubvh", "", "");
        row("a subfolder", "git https://github.com/microsoft/TRELLIS.2  o-voxel", "", cudaWheels);
        row("the project above it", "git https://github.com/microsoft/TRELLIS.2", "", "");
        row("one name, Inria's code", "diff-gaussian-rasterization", "", "Miroslav");
        row("one name, ashawkey's code", "git https://github.com/ashawkey/diff-gaussian-rasterization", "", cudaWheels);
        row("the original of a recipe's fork", "git https://github.com/thu-ml/SageAttention", "", cudaWheels);
        row("a GPU that only one covers", "sageattention", "gpu=7.5", "woct0rdho");
        row("no torch with CUDA", "pypi torch-sparse", "torch=2.8.0+cpu", "");
    }

    void areAskedForTheCodeThatTheyBuild()
    {
        QFETCH(QString, source);
        QFETCH(QString, machine);
        QTEST(askedFor(planOf(recipeFor(source), machine)), "asked");
    }

    void aForkNeverStandsInForTheOriginal()
    {
        Recipe recipe = builtInRecipe(u"diff-gaussian-rasterization"_s);
        recipe.repositories << u"https://github.com/ashawkey/diff-gaussian-rasterization"_s;
        QCOMPARE(askedFor(planOf(recipe)), u"Miroslav"_s);
    }

    void takes_data()
    {
        textColumns({"source", "machine", "wheel", "takenFrom"});
        row("any version", "pypi torch-sparse", "", "torch_sparse-0.6.18+pt28cu128", "PyTorch");
        row("the named version", "pypi torch-sparse 0.6.18.0", "", "torch_sparse-0.6.18+pt28cu128", "PyTorch");
        row("a later one", "pypi torch-sparse 0.6", "", "torch_sparse-0.6.18+pt28cu128", "");
        row("its post-release", "pypi torch-sparse 0.6.18", "", "torch_sparse-0.6.18.post1+pt28cu128", "");
        row("a named label", "pypi torch-sparse 0.6.18+pt28cu126", "", "torch_sparse-0.6.18+pt28cu128", "");
        row("an old version", "pypi gsplat", "", "gsplat-1.0.0+pt28cu128", "Comfy-Forge");
        row("an old version by name", "pypi gsplat 1.0.0", "", "gsplat-1.0.0+pt28cu128", "gsplat");
        row("a candidate", "pypi gsplat", "", "gsplat-2.0rc1+pt28cu128", "");
        row("a candidate by name", "pypi gsplat 2.0rc1", "", "gsplat-2.0rc1+pt28cu128", "gsplat");
        row("a name for each CUDA", "pypi spconv", "", "spconv_cu126-2.3.8", "PyPI");
        row("that of another CUDA", "pypi spconv", "", "spconv_cu118-2.3.8", "");
        row("a recipe's own version", "bitsandbytes", "", "bitsandbytes-0.45.0", "");
        row("another by name", "bitsandbytes==0.45.0", "", "bitsandbytes-0.45.0", "PyPI");
        row("another by bounds", "bitsandbytes<0.46", "", "bitsandbytes-0.45.0", "PyPI");
        const char *conv = "pypi causal-conv1d";
        row("made after the release", conv, "torch=2.10.0+cu130", "causal_conv1d-1.6+d20260310.cu130torch2.10.0",
            "Wildminder");
        row("perhaps before it", conv, "torch=2.11.0+cu130", "causal_conv1d-1.6+d20260310.cu130torch2.11.0", "");
        row("on an unknown day", conv, "torch=2.11.0+cu130", "causal_conv1d-1.6+cu130torch2.11", "");
        row("a patch has no nightlies", conv, "torch=2.9.1+cu130", "causal_conv1d-1.6+cu130torch2.9.1", "Wildminder");
    }

    void takes()
    {
        QFETCH(QString, source);
        QFETCH(QString, machine);
        QFETCH(QString, wheel);
        const Plan plan = planOf(recipeFor(source), machine);
        QVERIFY(!plan.publishers.isEmpty());
        QTEST(giverOf(wheel + u"-cp312-cp312-win_amd64.whl"_s, plan), "takenFrom");
    }

    void onLinuxTheLabelMustNameTorchsAbi_data()
    {
        textColumns({"torch", "label", "takenFrom"});
        row("the new one", "2.8.0+cu128", "cu12torch2.8cxx11abiTRUE", "state-spaces");
        row("the old one for a new torch", "2.8.0+cu128", "cu12torch2.8cxx11abiFALSE", "");
        row("the old one", "2.6.0+cu124", "cu12torch2.6cxx11abiFALSE", "state-spaces");
        row("the new one for an old torch", "2.6.0+cu124", "cu12torch2.6cxx11abiTRUE", "");
        row("the first torch with the new one", "2.6.0+cu126", "cu12torch2.6cxx11abiTRUE", "state-spaces");
        row("a container is no release", "2.5.1+cu124", "cu12torch25.04cxx11abiFALSE", "");
    }

    void onLinuxTheLabelMustNameTorchsAbi()
    {
        QFETCH(QString, torch);
        QFETCH(QString, label);
        const Plan plan = planOf(recipeFor(u"pypi mamba-ssm"_s), u"os=linux msvc= gcc=13.3.0 torch="_s + torch);
        QTEST(giverOf(u"mamba_ssm-2.2.6+%1-cp312-cp312-linux_x86_64.whl"_s.arg(label), plan), "takenFrom");
    }

    void aTypedVersionIsNoPinnedCommit()
    {
        const QString wheel = u"pytorch3d-%1+pt2.8.0cu128-cp312-cp312-win_amd64.whl"_s;
        Recipe recipe = builtInRecipe(u"pytorch3d"_s);
        recipe.namedBounds = u"<0.7.9"_s;
        QCOMPARE(giverOf(wheel.arg(u"0.7.7"_s), planOf(recipe)), u"Miroslav"_s);
        QCOMPARE(giverOf(wheel.arg(u"0.7.9"_s), planOf(recipe)), QString());
        recipe.namedBounds.clear();
        recipe.customSource = true;
        recipe.source.ref = u"v0.7.7"_s;
        QCOMPARE(askedFor(planOf(recipe)), QString());
        recipe.namedVersion = u"0.7.7"_s;
        QCOMPARE(giverOf(wheel.arg(u"0.7.7"_s), planOf(recipe)), u"Miroslav"_s);
        QCOMPARE(giverOf(wheel.arg(u"0.7.9"_s), planOf(recipe)), QString());
    }

    void aUsersRecipeIsServedOnlyItsOwnCode_data()
    {
        textColumns({"fields", "asked"});
        const QString upstream = u"'git': 'https://github.com/ashawkey/cubvh'"_s;
        const QString own = u"'publishers': [{'name': 'Own', 'github': 'me/wheels', 'anyCudaMinor': true}]"_s;
        const auto add = [](const char *name, const QString &fields, const char *asked) {
            row(name, qPrintable(fields), asked);
        };
        add("the upstream", u"'source': {%1}"_s.arg(upstream), "Comfy-Forge PozzettiAndrea");
        add("a commit of it", u"'source': {%1, 'ref': '7855c00'}"_s.arg(upstream), "");
        add("a fork that names it",
            u"'source': {'git': 'https://example.org/cubvh'}, 'repositories': ['https://github.com/ashawkey/cubvh']"_s,
            "");
        add("its own list", u"'source': {%1}, %2"_s.arg(upstream, own), "Own");
        add("its own list for a commit", u"'source': {%1, 'ref': '7855c00'}, %2"_s.arg(upstream, own), "Own");
        add("its own list for an archive", u"'source': {'archive': 'https://example.org/a.zip'}, "_s + own, "Own");
    }

    void aUsersRecipeIsServedOnlyItsOwnCode()
    {
        QFETCH(QString, fields);
        const Knowledge knowledge = withOwnFile(u"recipes"_s, u"cubvh"_s, u"'distribution': 'cubvh', "_s + fields);
        QCOMPARE(knowledge.problems(), QStringList());
        const Recipe recipe = valueOrAbort(resolveSource(knowledge, u"cubvh"_s));
        QTEST(askedFor(planOf(recipe, {}, knowledge)), "asked");
    }

    void aWheelOnlyRecipeDoesNotReplaceTheUsersCommit()
    {
        const QString url = u"https://github.com/triton-lang/triton-windows"_s;
        const auto asked = [](const QString &typed) {
            return askedFor(planOf(valueOrAbort(resolveSource(Knowledge::builtIn(), typed))));
        };
        QCOMPARE(asked(url), u"PyPI"_s);
        QCOMPARE(asked(url + u"@7855c00"_s), QString());
    }

    void purePythonIsTakenOnlyWhereThePublisherSaysSo()
    {
        const Plan plan = planOf(recipeFor(u"pypi torchao 0.13.0"_s));
        QVERIFY(wheelFits(u"torchao-0.13.0-py3-none-any.whl"_s, plan.publishers.value(0), plan));
        const Plan compiled = planOf(recipeFor(u"pypi spconv"_s));
        QVERIFY(!wheelFits(u"spconv_cu126-2.3.8-py3-none-any.whl"_s, compiled.publishers.value(0), compiled));
    }

    void placeholdersAreFilled()
    {
        const Plan plan = planOf(recipeFor(u"pypi torch_sparse"_s), u"torch=2.9.1+cu130"_s);
        QCOMPARE(plan.publishers.value(0).location, u"https://data.pyg.org/whl/torch-2.9.0+cu130.html"_s);
        QCOMPARE(plan.publishers.value(1).location, u"https://comfy-forge.github.io/cuda-wheels/torch-sparse/"_s);
    }

    void aRecipesOwnListIsTheOnlyOne()
    {
        Recipe recipe = builtInRecipe(u"pytorch3d"_s);
        recipe.publishers = {{.name = u"Own"_s, .location = u"https://example.org/"_s}};
        QCOMPARE(askedFor(planOf(recipe)), u"Own"_s);
        recipe.customSource = true;
        QCOMPARE(askedFor(planOf(recipe)), QString());
    }

    void theUsersIndexServesAnyNameOnPyPi()
    {
        const Knowledge knowledge = withPublisher(
            u"mine"_s, u"'rank': 1, 'anyName': true, 'places': [{'index': 'https://example.org/{package}/'}]"_s);
        QCOMPARE(knowledge.problems(), QStringList());
        QCOMPARE(planOf(recipeFor(u"pypi My_Ops"_s), {}, knowledge).publishers.value(0).location,
                 u"https://example.org/my-ops/"_s);
        QVERIFY(askedFor(planOf(recipeFor(u"gsplat"_s), {}, knowledge)).startsWith(u"Mine gsplat"));
        QCOMPARE(askedFor(planOf(recipeFor(u"git https://example.org/my-ops"_s), {}, knowledge)), QString());
    }

    void theUsersFileReplacesABuiltInOne()
    {
        const Knowledge knowledge = withPublisher(u"cuda-wheels"_s, u"'packages': []"_s);
        QCOMPARE(askedFor(planOf(recipeFor(u"gsplat"_s), {}, knowledge)), u"gsplat"_s);
    }

    void aFaultyFileIsNamedAndLeftOut_data()
    {
        textColumns({"fields", "named"});
        row("a field", "'pakages': []", "pakages");
        row("a placeholder", "'anyName': true, 'places': [{'index': 'https://example.org/{tag}'}]", "tag");
        row("a fact",
            "'places': [{'pypi': 'a'}], 'packages': [{'distribution': 'a', 'onPyPi': true, 'when': {'oss': 'x'}}]",
            "oss");
        row("no upstream", "'places': [{'pypi': 'a'}], 'packages': [{'distribution': 'a'}]", "upstreams");
        row("no place", "'packages': [{'distribution': 'a', 'onPyPi': true}]", "places");
        row("no URL", "'places': [{'index': 'example.org'}]", "index");
        row("what a name states", "'places': [{'pypi': 'a', 'states': ['tourch']}]", "states");
    }

    void aFaultyFileIsNamedAndLeftOut()
    {
        QFETCH(QString, fields);
        QFETCH(QString, named);
        const Knowledge knowledge = withPublisher(u"gsplat"_s, fields);
        TW_VERIFY_CONTAINS(knowledge.problems().join(u' '), u"own.json"_s);
        TW_VERIFY_CONTAINS(knowledge.problems().join(u' '), named);
        QVERIFY(askedFor(planOf(recipeFor(u"gsplat"_s), {}, knowledge)).startsWith(u"gsplat"));
    }

    void everyRecipeWithoutASourceHasAPublisher()
    {
        for (const Recipe &recipe : Knowledge::builtIn().recipeBook().recipes)
            QVERIFY2(!recipe.wheelOnly || !planOf(recipe).publishers.isEmpty(), qPrintable(recipe.id));
    }
};

TW_TEST(PublishersTest)
#include "tst_publishers.moc"
