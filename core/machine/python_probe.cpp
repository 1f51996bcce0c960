#include "core/base/json.h"
#include "core/base/package_name.h"
#include "core/base/text.h"
#include "core/machine/probes.h"
#include "core/platform/files.h"
#include "core/platform/python_script.h"

namespace tw {
namespace {

/// Those that the planner may come to ask about. A bare name needs no judging, and a placeholder has no value yet.
QStringList requirementsToJudge(const Knowledge &knowledge)
{
    QList<BuildRule> rules = knowledge.tables().rules;
    const RecipeBook book = knowledge.recipeBook();
    for (const Recipe &recipe : book.recipes)
        rules += recipe.rules;
    QStringList requirements;
    for (const BuildRule &rule : std::as_const(rules))
        requirements += rule.buildRequires.keys() + rule.runRequires;
    requirements.removeIf(
        [](const QString &text) { return text == requirementName(text) || !placeholdersOf(text).isEmpty(); });
    requirements.removeDuplicates();
    return requirements;
}

Result<Json> askPython(const Prober &prober, const QString &executable, bool withTorch)
{
    QProcessEnvironment environment = pythonEnvironment();
    environment.insert(u"PYTHONDONTWRITEBYTECODE"_s, u"1"_s);
    const RunOptions options = prober.runOptions(withTorch ? prober.host().longTimeout : prober.host().timeout);
    const Json request{{"importTorch", withTorch}, {"requirements", requirementsToJudge(prober.knowledge())}};
    return runPythonScript(executable, u"probe_python"_s, request, options, environment);
}

/// pip's launchers hold an absolute path, and stop working when a portable application is moved. So each is tried.
QString workingNinja(const Prober &prober, const Python &python)
{
    QStringList candidates;
    for (const QString &folder :
         {python.scriptsFolder, python.prefix + u"/Library/bin"_s, python.sitePackages + u"/ninja/data/bin"_s})
        candidates << matchesUnder(folder, prober.programName(u"ninja"_s));
    candidates << prober.onPath(u"ninja"_s) << prober.privateTools(u"ninja/bin/"_s + prober.programName(u"ninja"_s));
    for (const QString &ninja : std::as_const(candidates)) {
        if (prober.run(ninja, {u"--version"_s}).succeeded())
            return ninja;
    }
    return {};
}

void readDescription(const Prober &prober, const JsonReader &answer, Python &python)
{
    const auto path = [&](const char *key) { return prober.cleanPath(answer.string(key)); };
    // A launcher or a shim stands for the Python that it starts.
    if (!path("executable").isEmpty())
        python.executable = path("executable");
    python.version = answer.string("version");
    python.kind = answer.string("kind");
    python.prefix = path("prefix");
    python.basePrefix = path("basePrefix");
    python.sitePackages = path("sitePackages");
    python.scriptsFolder = path("scriptsFolder");
    python.includeFolder = path("includeFolder");
    python.abiTag = answer.string("abiTag");
    python.platformTag = answer.string("platformTag");
    python.headers = answer.optionalBoolean("headers");
    python.importLibrary = answer.optionalBoolean("importLibrary");
    python.packages = answer.stringMap("packages");
    for (QString &version : python.packages) {
        if (!isVersionText(version))
            version = u"0"_s;
    }
    python.lacking = answer.stringMap("lacking");
    python.wheelPlatforms = answer.strings("wheelPlatforms");
    python.torch.folder = path("torchFolder");
    python.torch.requirements = answer.stringMap("torchRequirements");
    python.torch.triton = answer.string("torchTriton");
    python.torch.usualCuda = answer.string("torchUsualCuda");
}

} // namespace

bool isStoreStub(const QString &executable)
{
    if (!folderAbove(executable).endsWith(u"/Microsoft/WindowsApps", Qt::CaseInsensitive))
        return false;
    // An alias names its package in UTF-16. The stub's is the App Installer; one that cannot be read is not risked.
    return !reparseData(executable).replace('\0', "").contains("PythonSoftwareFoundation");
}

void describePython(const Prober &prober, Python &python)
{
    const QString name = nativePath(python.executable);
    if (isStoreStub(python.executable)) {
        python.problem =
            prober.problemText(Tr::sentence("%1 is not a Python: it only opens the Microsoft Store.").arg(name));
        return;
    }
    if (!QFileInfo::exists(python.executable)) {
        python.problem =
            prober.problemText(QFileInfo(python.executable).isSymLink()
                                   ? Tr::sentence("%1 was made from a Python that is no longer there.").arg(name)
                                   : Tr::sentence("%1 does not exist.").arg(name));
        return;
    }
    const Result<Json> answer = askPython(prober, python.executable, false);
    if (!answer) {
        python.problem = prober.problemText(answer.error().messageSentence());
        return;
    }
    readDescription(prober, JsonReader(*answer, name), python);
    python.application = applicationOf(prober, python.prefix);
    python.ninja = workingNinja(prober, python);
    if (!python.torch.folder.isEmpty())
        readTorchFiles(prober, python);
}

void importTorch(const Prober &prober, Python &python)
{
    if (!python.packages.contains(u"torch"_s))
        return;
    const Result<Json> json = askPython(prober, python.executable, true);
    if (!json) {
        python.torch.problem = prober.problemText(json.error().messageSentence());
        return;
    }
    const JsonReader answer(*json, {});
    python.torch.problem = answer.string("problem");
    python.torch.architectures = builtArchitectures(answer.strings("architectures"));
    if (answer.has("cuda"))
        python.torch.cuda = answer.string("cuda");
}

} // namespace tw
