#include "core/project/input_kind.h"

#include "core/machine/detect.h"
#include "core/platform/archive.h"
#include "core/platform/files.h"
#include "core/project/project_place.h"
#include "core/source/install_line.h"
#include "core/source/package_names.h"
#include "core/source/shell_words.h"
#include "core/source/source_resolver.h"
#include "core/source/source_survey.h"
#include "core/source/wheel_source.h"
#include "core/source/whole_project.h"

#include <QRegularExpression>

namespace tw {
namespace {

using InputKind = UserInput::Kind;

constexpr qsizetype longestPathOrCommand = 4000;

InputKind kindOfFolder(const Knowledge &knowledge, const QString &folder)
{
    const Result<SetupTarget> target = locateTarget(knowledge, folder);
    if (target && (target->isWholeApplication || !target->packs().isEmpty()))
        return InputKind::Project;
    if (holdsProject(folder)) {
        // A paper's repository has its programs beside its setup.py.
        const bool hasPrograms = filesIn(folder, u"*.py"_s).size() > 1;
        const bool hasRecipe =
            resolveSource(knowledge, folder).valueOrQuietly(genericRecipe()).id != genericRecipe().id;
        return hasPrograms && !hasRecipe && listsRequirements(folder) ? InputKind::Project : InputKind::Package;
    }
    const bool isEnvironment =
        !listsRequirements(folder) && !pythonsInFolder(folder, {.knowledge = knowledge}).isEmpty();
    return target && !isEnvironment ? InputKind::Project : InputKind::Python;
}

InputKind kindOfFile(const QString &name)
{
    static const QRegularExpression python(uR"((?i)\Apython[\d.]*(\.exe)?\z)"_s);
    if (name.contains(python))
        return InputKind::Python;
    if (isArchiveName(name) || isWheelName(name) || name == u"setup.py" || name == u"pyproject.toml")
        return InputKind::Package;
    return isRequirementsName(name) ? InputKind::Project : InputKind::LogFile;
}

UserInput recogniseAddress(const Knowledge &knowledge, const QString &address)
{
    const Recipe recipe = resolveSource(knowledge, address).valueOrQuietly(genericRecipe());
    const bool isPackage = recipe.id != genericRecipe().id || recipe.source.kind != Source::Kind::Git
                           || !recipe.source.subfolder.isEmpty() || address.startsWith(u"git+");
    return {.kind = isPackage ? InputKind::Package : InputKind::Project, .text = address};
}

} // namespace

UserInput recogniseInput(const Knowledge &knowledge, const QString &given)
{
    // git clone --recursive https://host/owner/name
    static const QRegularExpression clone(uR"(\A\W*git\s+clone\s.*?(\S+://\S+|git@\S+).*\z)"_s);
    // python -m pip install -r C:\pack\requirements.txt
    static const QRegularExpression wholeList(
        uR"(\A.*\bpip[\d.]*(?:\.exe)?\s+install\s.*?(?:-r|--requirement)\s+("[^"]+"|\S+).*\z)"_s);
    if (given.size() > longestPathOrCommand || given.trimmed().isEmpty())
        return {.text = given};
    const QString text = withoutDecoration(given).trimmed();
    // A path that does not exist gets that for an answer, and is not read as a log of one line.
    static const QRegularExpression fileName(uR"(\A(\S+|([A-Za-z]:)?[/\\][^:\n]*)\.(txt|log|md|json)\z)"_s);
    if (const QFileInfo path(pathFromUser(given));
        path.exists() || (text.contains(fileName) && !isRepositoryAddress(text))) {
        return {.kind = path.isDir() ? kindOfFolder(knowledge, path.filePath()) : kindOfFile(path.fileName()),
                .text = path.filePath(),
                .isFolder = path.isDir()};
    }
    if (const QString address = isRepositoryAddress(text) ? text : clone.match(text).captured(1); !address.isEmpty())
        return recogniseAddress(knowledge, address);
    if (const QRegularExpressionMatch list = wholeList.match(text); list.hasMatch()) {
        // A relative path is meant from a folder that only the user knows.
        const QString path = list.captured(1).remove(u'"');
        return {.kind = InputKind::Project, .text = QFileInfo(path).isAbsolute() ? path : QString()};
    }
    const bool isPackage =
        readInstallLine(text).valueOrQuietly({}).isCommand || recipeNamed(knowledge.recipeBook(), text);
    return {.kind = isPackage ? InputKind::Package : InputKind::LogText, .text = given};
}

} // namespace tw
