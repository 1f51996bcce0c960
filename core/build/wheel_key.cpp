#include "core/build/wheel_key.h"

#include "core/base/json.h"
#include "core/machine/msvc_environment.h"
#include "core/platform/files.h"
#include "core/platform/python_script.h"
#include "core/source/source_files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

struct VariableLists
{
    QStringList readByTools;    ///< By compilers and build backends, whatever the source.
    QStringList withoutEffect;  ///< Those of a terminal or session, and those that the plan decides anyway.
    QStringList toolsOfThePlan; ///< These only lead to the tools. A wheel stays good when its compiler has gone.
    QStringList scripts;
    QStringList foldersWithoutScripts;
};

VariableLists variableLists(const Knowledge &knowledge)
{
    const JsonReader reader = knowledge.lists(u"detection/build-variables"_s);
    return {.readByTools = reader.strings("readByTools"),
            .withoutEffect = reader.strings("withoutEffect"),
            .toolsOfThePlan = reader.strings("toolsOfThePlan"),
            .scripts = reader.strings("scripts"),
            .foldersWithoutScripts = reader.strings("foldersWithoutScripts")};
}

/// An entry may begin or end with `*`.
bool listsVariable(const QStringList &list, const QString &name)
{
    return std::ranges::any_of(list, [&](QStringView entry) {
        if (entry.startsWith(u'*'))
            return name.endsWith(entry.sliced(1), Qt::CaseInsensitive);
        if (entry.endsWith(u'*'))
            return name.startsWith(entry.chopped(1), Qt::CaseInsensitive);
        return name.compare(entry, Qt::CaseInsensitive) == 0;
    });
}

/// "_CUDA" is the end of a name that a script puts together, and "BUILD_" its beginning.
QString asVariablePattern(const QString &word)
{
    if (word.endsWith(u'_'))
        return word.toUpper() + u'*';
    return word.startsWith(u'_') ? u'*' + word.toUpper() : word.toUpper();
}

QStringList variablesInScript(const QFileInfo &script)
{
    // os.environ["with_x"], os.environ.get('with_x'), os.getenv("with_x"), $ENV{with_x}
    static const QRegularExpression plainRead(
        uR"re((?:(?:environ(?:\.\w+)?|getenv)\s*[(\[]\s*["']|ENV\{)(\w{2,}))re"_s);
    // Helpers hide the reading: is_set("WITH_X"), is_set(f"WITH_{name}"), is_set(f"{name}_CUDA"), $(WITH_X), %WITH_X%
    static const QRegularExpression capitals(uR"re((?:["'}%]|\$[({]?)(_?[A-Z][A-Z0-9_]+)\b)re"_s);
    constexpr qint64 largestScript = 2 << 20;
    const Result<QByteArray> bytes = readFile(script.filePath(), largestScript);
    if (!bytes)
        return {};
    // Most Python files are the package's own code, which the build does not run.
    if (script.suffix() == u"py" && script.fileName() != u"setup.py" && !bytes->contains("environ")
        && !bytes->contains("getenv"))
        return {};
    const QString text = QString::fromLatin1(*bytes);
    QStringList names;
    for (const QRegularExpression &pattern : {plainRead, capitals}) {
        for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
            names << asVariablePattern(match.captured(1));
    }
    return names;
}

QStringList variablesUnder(const QDir &folder, const VariableLists &lists)
{
    QStringList names;
    for (const QFileInfo &entry : plainEntriesIn(folder.path())) {
        if (entry.isFile() && QDir::match(lists.scripts, entry.fileName()))
            names << variablesInScript(entry);
        else if (entry.isDir() && !lists.foldersWithoutScripts.contains(entry.fileName()))
            names << variablesUnder(entry.filePath(), lists);
    }
    names.removeDuplicates();
    return names;
}

Facts callersVariables(const Plan &plan, const QStringList &sourceVariables, const VariableLists &lists)
{
    QProcessEnvironment environment = cleanEnvironment(pythonEnvironment(), {.knowledge = plan.knowledge});
    for (const QString &name : plan.environment.unset)
        environment.remove(name);
    Facts variables;
    for (const QString &name : environment.keys()) {
        const bool isRead = listsVariable(lists.readByTools, name) || listsVariable(sourceVariables, name);
        if (isRead && !listsVariable(lists.withoutEffect, name))
            variables.insert(name, environment.value(name));
    }
    return variables;
}

Facts plannedVariables(const Plan &plan, const VariableLists &lists)
{
    Facts variables;
    for (const auto &variable : plan.environment.set.asKeyValueRange()) {
        const QString &name = variable.first;
        const bool isFromRecipe = std::ranges::any_of(
            plan.recipe.rules, [&](const BuildRule &rule) { return rule.adjustments.setVariables.contains(name); });
        if (isFromRecipe || plan.environment.chosen.contains(name)
            || !listsVariable(lists.withoutEffect + lists.toolsOfThePlan, name))
            variables.insert(name, variable.second);
    }
    // It follows the free memory, even where a recipe sets it.
    variables.remove(u"MAX_JOBS"_s);
    return variables;
}

} // namespace

QStringList variablesNamedIn(const Knowledge &knowledge, const QString &folder)
{
    QStringList names = variablesUnder(folder, variableLists(knowledge));
    names.sort();
    return names;
}

QString variablesDigest(const Plan &plan, const QStringList &sourceVariables)
{
    const VariableLists lists = variableLists(plan.knowledge);
    return sha256(
        jsonBytes(Json::array({plannedVariables(plan, lists), callersVariables(plan, sourceVariables, lists)})));
}

QString patchesDigest(const Plan &plan)
{
    // One that is not known changes no file.
    const auto hashOf = [&](const QString &id) { return plan.knowledge.patch(id).valueOr({}).sha256; };
    return sha256(jsonBytes(jsonArray(plan.sourcePatches, hashOf)));
}

QString wheelKeyOf(const Plan &plan, const QString &revision, const QStringList &sourceVariables)
{
    const Python &python = plan.python;
    return sha256(jsonBytes(
        Json::array({python.abiTag, python.platformTag, python.packages.value(u"torch"_s), python.torch.commit,
                     python.torch.cuda.value_or(QString()), plan.cuda ? plan.cuda->version : QString(),
                     plan.architectures, plan.narrowsArchitectures, revision, plan.source.subfolder,
                     plan.source.submodules, patchesDigest(plan), variablesDigest(plan, sourceVariables)})));
}

} // namespace tw
