#include "core/base/json.h"
#include "core/diagnosis/diagnoser.h"
#include "core/fix/fix.h"
#include "core/knowledge/fact_names.h"
#include "core/machine/detect.h"
#include "core/platform/files.h"
#include "core/platform/python_script.h"
#include "core/project/guide.h"
#include "core/source/patching.h"
#include "tests/support/scratch.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

class LayersTest : public QObject
{
    Q_OBJECT

    /// The built-in knowledge under these files of a user, whose JSON is written with single quotes.
    Knowledge withFiles(const QMap<QString, QString> &files)
    {
        for (const auto &[path, text] : files.asKeyValueRange())
            m_root->write(path, QString(text).replace(u'\'', u'"').toUtf8());
        return Knowledge::builtIn().withFolder(m_root->path());
    }

    static Machine machineWith(const QString &torch)
    {
        return {.os = u"windows"_s,
                .gpus = {{.name = u"GeForce"_s, .computeCapability = u"8.9"_s, .driver = u"596.02"_s}},
                .msvc = {{.toolset = u"14.44.35207"_s}},
                .cuda = {{.version = u"12.8"_s, .path = u"C:/CUDA"_s}},
                .pythons = {{.executable = u"C:/python.exe"_s,
                             .version = u"3.12.10"_s,
                             .kind = u"venv"_s,
                             .prefix = u"C:/venv"_s,
                             .headers = true,
                             .packages = {{u"torch"_s, torch}, {u"setuptools"_s, u"80.9.0"_s}}}},
                .codePage = 936};
    }

    static Finding firstCause(const Knowledge &knowledge, const QByteArray &log)
    {
        Diagnoser diagnoser(knowledge);
        diagnoser.feed(log);
        return diagnoser.finish(KnownOutcome::Failed).causes.first();
    }

    std::unique_ptr<Scratch> m_root;

private slots:
    void init() { m_root = std::make_unique<Scratch>(); }

    void theBuiltInFilesPassEveryCheck()
    {
        const Knowledge checked = Knowledge().withFolder(sourcePath(u"resources"_s));
        QCOMPARE(checked.problems(), QStringList());
        QCOMPARE(Knowledge::builtIn().problems(), QStringList());
        QVERIFY(!checked.causeIds().isEmpty());
        QCOMPARE(checked.causeIds(), Knowledge::builtIn().causeIds());
        for (const QString &file : filesIn(sourcePath(u"resources/traps"_s), u"*.json"_s))
            QVERIFY2(!JsonReader(valueOrAbort(readJsonFile(file)), file).strings("samples").isEmpty(),
                     qPrintable(file));
    }

    void everyIdInTheCodeExists_data()
    {
        textColumns({"space"});
        row("causes", "cause_id");
        row("fixes", "fix_id");
    }

    void everyIdInTheCodeExists()
    {
        QFETCH(QString, space);
        const QString header = QString::fromUtf8(valueOrAbort(readFile(sourcePath(u"core/knowledge/ids.h"_s))));
        const QStringList known = space == u"fix_id" ? Knowledge::builtIn().fixIds() : Knowledge::builtIn().causeIds();
        // constexpr QLatin1StringView diskFull("disk-full");
        const QStringList constants = header.section(u"namespace "_s + space, 1, 1).split(u'\n').filter(u"constexpr"_s);
        QVERIFY(!constants.isEmpty());
        for (const QString &line : constants)
            QVERIFY2(known.contains(line.section(u'"', 1, 1)), qPrintable(line));
    }

    void everyFactOfAPlanHasAKnownName()
    {
        const Machine machine = machineWith(u"2.11.0.dev20260101+cu128"_s);
        QStringList traps;
        for (const HeaderTrap &trap : Knowledge::builtIn().headerTraps())
            traps << trap.id;
        for (const Recipe &recipe : Knowledge::builtIn().recipeBook().recipes) {
            const Plan plan = valueOrAbort(makePlan(Knowledge::builtIn(), machine, recipe, {}));
            for (const QString &name : plan.facts.keys())
                QVERIFY2(planFactNames().contains(name) || traps.contains(name), qPrintable(name));
            for (const QString &name : planFacts(plan, machine).keys())
                QVERIFY2(diagnosisFactNames().contains(name), qPrintable(name));
        }
    }

    void aCauseBringsItsFixAndPatch()
    {
        const Knowledge knowledge = withFiles({
            {u"causes/zebra.json"_s, u"{'format': 1, 'id': 'zebra', 'title': 'T', 'explanation': 'E', "
                                     "'rules': [{'match': 'zebra', 'confidence': 'certain'}], 'fixes': ['tame']}"_s},
            {u"fixes/tame.json"_s, u"{'format': 1, 'id': 'tame', 'title': 'Tame', 'scope': 'build', "
                                   "'action': {'kind': 'adjust', 'adjustments': {'sourcePatches': ['horse']}}}"_s},
            {u"patches/horse.json"_s, u"{'format': 1, 'files': ['*.cu'], "
                                      "'edits': [{'find': 'zebra', 'replace': 'horse'}], 'done': ['horse']}"_s},
        });
        QCOMPARE(knowledge.problems(), QStringList());
        const FixInfo fix = knowledge.describe(firstCause(knowledge, "error: zebra\n")).fixes.value(0);
        const FixOutcome outcome = valueOrAbort(applyFix(fix, {.knowledge = knowledge}));
        const Scratch source;
        source.write(u"a.cu"_s, "zebra();\n");
        TW_VERIFY_OK(patchSource(knowledge, outcome.choices.adjustments.sourcePatches.value(0), source.path()));
        QCOMPARE(source.read(u"a.cu"_s), "horse();\n");
        QVERIFY(!Knowledge::builtIn().fix(u"tame"_s));
    }

    void aRecipeBringsItsSmokeTest()
    {
        const Knowledge knowledge = withFiles({
            {u"recipes/mine.json"_s,
             u"{'format': 1, 'id': 'mine', 'source': {'pypi': 'mine'}, 'smokeTest': 'smoke/mine'}"_s},
            {u"python/smoke/mine.py"_s, u"def main(request):\n    return {'ran': True}\n"_s},
        });
        const Recipe recipe = valueOrAbort(resolveRecipe(knowledge.recipeBook(), u"mine"_s));
        const Json answer = valueOrAbort(runPythonScript(plainPython(), recipe.smokeTest, Json::object(), {}));
        QVERIFY(JsonReader(answer, {}).boolean("ran"));
    }

    void aHeaderTrapIsOneFile_data()
    {
        textColumns({"header", "define"});
        row("the header has it", "void f(int near);", "/DNO_NEAR");
        row("only a comment has it", "void f(int close); // int near", "");
    }

    void aHeaderTrapIsOneFile()
    {
        QFETCH(QString, header);
        QFETCH(QString, define);
        const Knowledge knowledge =
            withFiles({{u"traps/near.json"_s, u"{'format': 1, 'id': 'nearMacro', 'in': 'toolkit', 'file': 'x/near.h', "
                                              "'pattern': 'int near', 'precaution': {'note': 'Avoids near.', "
                                              "'adjustments': {'defines': ['NO_NEAR']}}}"_s}});
        const Scratch toolkit;
        toolkit.write(onWindows ? u"bin/nvcc.exe"_s : u"bin/nvcc"_s, {});
        QFile::setPermissions(toolkit.path(u"bin/nvcc"_s), QFile::ReadOwner | QFile::ExeOwner);
        toolkit.write(u"include/cuda_runtime.h"_s, {});
        toolkit.write(u"include/thrust/complex.h"_s, {});
        toolkit.write(u"include/x/near.h"_s, header.toUtf8());
        const auto standInNvcc = [](const Command &, const RunOptions &) {
            return RunResult{.end = RunResult::End::Exited, .exitCode = 0, .output = "release 12.8, V12.8.93\n"};
        };
        const Machine detected = valueOrAbort(detectMachine({.python = plainPython(), .cudaFolders = {toolkit.path()}},
                                                            {}, {.run = standInNvcc, .knowledge = knowledge}));
        Machine machine = machineWith(u"2.8.0+cu128"_s);
        machine.cuda = detected.cuda;
        const Plan plan = valueOrAbort(makePlan(knowledge, machine, genericRecipe(), {.cuda = toolkit.path()}));
        QCOMPARE(plan.environment.set.value(u"CL"_s).remove(u"/utf-8"_s).trimmed(), define);
        QCOMPARE(plan.precautions.first().detail == u"Avoids near.", !define.isEmpty());
    }

    void aTableReplacesItsNamesakeAlone()
    {
        const Knowledge knowledge = withFiles({{u"compatibility.json"_s, u"{'format': 1, 'defaultGpus': ['7.5']}"_s}});
        Machine machine = machineWith(u"2.8.0+cu128"_s);
        machine.gpus.clear();
        QCOMPARE(valueOrAbort(makePlan(knowledge, machine, genericRecipe(), {})).architectures, QStringList{u"7.5"_s});
        QCOMPARE(valueOrAbort(makePlan(machine, genericRecipe(), {})).architectures, QStringList{u"8.6"_s});
        QCOMPARE(knowledge.tables().cudaVersions(), Knowledge::builtIn().tables().cudaVersions());
    }

    void guidesListsAndDocumentsCanBeAdded()
    {
        const Knowledge knowledge = withFiles({
            {u"guides/mine.json"_s, u"{'format': 1, 'title': 'T', 'steps': {'end': {'conclusion': 'Done.'}}}"_s},
            {u"downloads.json"_s, u"{'format': 1, 'cudaReleases': ['12.8.1']}"_s},
            {u"report.css"_s, u"p {}"_s},
        });
        QCOMPARE(knowledge.problems(), QStringList());
        QCOMPARE(valueOrAbort(walkGuide(knowledge, u"mine"_s, {}, {}, {})).conclusion, u"Done."_s);
        QCOMPARE(knowledge.lists(u"downloads"_s).strings("cudaReleases"), QStringList{u"12.8.1"_s});
        QCOMPARE(knowledge.document(u"report.css"_s), "p {}");
    }

    void aFaultIsNamedWithItsFile_data()
    {
        textColumns({"file", "fields", "named"});
        const char *cause = "causes/a.json";
        row("a fact of a rule", cause,
            "'rules': [{'match': 'zebra', 'confidence': 'certain', 'when': {'tourch': '1'}}]", "tourch");
        row("a fact of a detail", cause, "'details': [{'text': 'Is {cudda}.'}]", "cudda");
        row("a fact of a fix", cause, "'fixes': [{'id': 'reduce-jobs', 'when': {'oss': 'linux'}}]", "oss");
        row("a cause's fix", cause, "'fixes': ['wish']", "wish");
        row("an outranked cause", cause, "'outranks': ['disk-ful']", "disk-ful");
        const char *recipe = "recipes/a.json";
        row("a recipe's fact", recipe, "'rules': [{'when': {'tourch': '2'}}]", "tourch");
        row("a recipe's placeholder", recipe, "'rules': [{'ref': 'v{vision}'}]", "vision");
        row("a recipe's offer", recipe, "'rules': [{'offers': ['wish']}]", "wish");
        row("a recipe's precaution", recipe, "'rules': [{'precaution': 'ghost'}]", "ghost");
        row("a recipe's patch", recipe, "'rules': [{'adjustments': {'sourcePatches': ['hole']}}]", "hole");
        row("a publisher's fact", recipe, "'publishers': [{'name': 'P', 'index': 'https://example.org/{tag}'}]", "tag");
        row("a fix's patch", "fixes/a.json", "'action': {'kind': 'patch-torch', 'patch': 'hole'}", "hole");
        row("a fix's field", "fixes/a.json", "'autmatic': true", "autmatic");
        row("an action's kind", "fixes/a.json", "'action': {'kind': 'reduce-job'}", "kind");
        row("an action's field", "fixes/a.json", "'action': {'kind': 'adjust', 'adjustmnts': {}}", "adjustmnts");
        row("a patch's pattern", "patches/a.json", "'files': ['a.h'], 'done': ['(']", "done");
        row("a patch's path", "patches/a.json", "'files': ['../a.h']", "files");
        const char *trap = "traps/a.json";
        row("a trap's fact", trap, "'pattern': 'x', 'expected': {'tourch': '2'}", "tourch");
        row("a trap's pattern", trap, "'pattern': '('", "pattern");
        row("a trap's sample", trap, "'pattern': 'x', 'samples': ['y']", "samples");
        row("a trap's near miss", trap, "'pattern': 'x', 'nearMisses': ['x']", "nearMisses");
        const char *guide = "guides/a.json";
        row("a guide's cause", guide, "'steps': {'a': {'conclusion': 'C', 'cause': 'ghost'}}", "ghost");
        row("a guide's missing step", guide, "'steps': {'first': {'probe': [], 'checked': 'C', 'next': 'b'}}", "first");
        row("a guide's part", guide, "'steps': {'a': {'probe': ['cuad'], 'checked': 'C', 'next': 'b'}}", "probe");
        row("a guide's circle", guide, "'steps': {'round': {'probe': [], 'checked': 'C', 'next': 'round'}}", "round");
        row("an unknown table", "compatibility.json", "'cudda': []", "cudda");
        row("an empty table", "compatibility.json", "'torch': []", "torch");
        row("a table's fact", "compatibility.json", "'companions': [{'when': {'tourch': '2'}}]", "tourch");
        row("a list of another form", "detection/applications.json", "'applications': [1]", "applications");
        row("the checkup's cause", "checkup.json", "'parts': {'gpu': ['ghost']}", "ghost");
        row("a pattern for secrets", "redaction.json", "'secrets': ['(']", "secrets");
        row("a pattern for a source", "source-signs.json", "'signs': [{'id': 'a', 'pattern': '('}]", "pattern");
        row("a sign's pattern", "log-signs.json", "'errors': ['(zebra']", "errors");
    }

    void aFaultIsNamedWithItsFile()
    {
        QFETCH(QString, file);
        QFETCH(QString, fields);
        QFETCH(QString, named);
        const Facts required{{u"causes"_s, u"'id': 'a', 'title': 'T', 'explanation': 'E',"_s},
                             {u"recipes"_s, u"'id': 'a', 'source': {'pypi': 'a'},"_s},
                             {u"fixes"_s, u"'id': 'a', 'title': 'T', 'scope': 'disk',"_s},
                             {u"traps"_s, u"'id': 'a', 'in': 'torch', 'file': 'a.h', 'precaution': {'note': 'N'},"_s},
                             {u"guides"_s, u"'title': 'T',"_s}};
        const QString text = u"{'format': 1, %1 %2}"_s.arg(required.value(file.section(u'/', 0, 0)), fields);
        const Knowledge knowledge = withFiles({{file, text}});
        QCOMPARE(knowledge.problems().size(), 1);
        const QString path = nativePath(m_root->path(file));
        TW_VERIFY_CONTAINS(knowledge.problems().first(), path);
        TW_VERIFY_CONTAINS(knowledge.problems().first().remove(path), named);
        QCOMPARE(knowledge.headerTraps().size(), Knowledge::builtIn().headerTraps().size());
        QCOMPARE(knowledge.fixIds(), Knowledge::builtIn().fixIds());
        QCOMPARE(knowledge.tables().torch.size(), Knowledge::builtIn().tables().torch.size());
    }

    void aMisspeltFactCostsOnlyItsRule()
    {
        const Knowledge knowledge = withFiles(
            {{u"causes/a.json"_s, u"{'format': 1, 'id': 'a', 'title': 'T', 'explanation': 'E', 'rules': ["
                                  "{'match': 'zebra', 'confidence': 'certain', 'when': {'tourch': '>=99'}},"
                                  "{'match': 'okapi (?<n>[0-9])', 'confidence': 'likely', 'when': {'n': '1'}}]}"_s}});
        QCOMPARE(firstCause(knowledge, "error: zebra\n").id, u"unknown"_s);
        QCOMPARE(firstCause(knowledge, "error: okapi 1\n").id, u"a"_s);
    }

    void aFaultyReplacementLeavesTheBuiltInFile()
    {
        const Knowledge knowledge =
            withFiles({{u"fixes/a.json"_s, u"{'format': 1, 'id': 'reduce-jobs', 'title': 'Mine', 'scope': 'disk', "
                                           "'action': {'kind': 'patch-torch', 'patch': 'hole'}}"_s}});
        QCOMPARE(knowledge.fix(u"reduce-jobs"_s).value_or(FixInfo()).scope, FixInfo::Scope::Build);
    }
};

TW_TEST(LayersTest)
#include "tst_layers.moc"
