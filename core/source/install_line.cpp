#include "core/source/install_line.h"

#include "core/source/install_options.h"
#include "core/source/shell_words.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

constexpr qsizetype longestInstallLine = 4000;

/// Takes "NAME=VALUE", "export NAME=VALUE" and "$env:NAME = VALUE" off the front of a command.
Status takeLeadingVariables(QStringList &words, InstallLine &line)
{
    static const QRegularExpression assignment(uR"((?si)\A(?:\$env:)?([a-z_]\w*)=(.*)\z)"_s);
    static const QStringList wrappers{u"export"_s, u"env"_s, u"sudo"_s, u"call"_s, u"time"_s};
    if (words.first().startsWith(u"$env:", Qt::CaseInsensitive))
        words = {words.join(QString())};
    for (; !words.isEmpty(); words.removeFirst()) {
        const QRegularExpressionMatch match = assignment.match(words.first());
        if (!match.hasMatch() && !wrappers.contains(words.first()))
            break;
        if (Status read = match.hasMatch() ? readLineVariable(match.captured(1), match.captured(2), line) : Done{};
            !read)
            return read;
    }
    return Done{};
}

/// Where "pip" or "setup.py" stands, if all before it only starts it; else -1.
qsizetype positionOfInstaller(const QStringList &words)
{
    // pip3.12    C:\env\Scripts\pip.exe    -mpip    ops/setup.py
    static const QRegularExpression installer(uR"((?i)(^|[/\\]|^-m)(pip[\d.]*(\.exe)?|setup\.py)\z)"_s);
    // uv    py -3.12 -m    .\python_embeded\python.exe -s -m    {sys.executable} -m    C:\Program Files\x\python -m uv
    static const QRegularExpression starter(
        uR"((?i)\A((([a-z]:)?[./\\].*[/\\]|\S*[/\\])?(python[\w.]*|py|uv)(\.exe)?|[$%{]\S+)?)"
        uR"(( -\S+| uv| utf8)*\z)"_s);
    // C:\Program Files\x\pip.exe, without its quotes
    static const QRegularExpression startOfPath(uR"(\A[A-Za-z]:\\)"_s);
    const auto found = std::ranges::find_if(words, [](const QString &word) { return word.contains(installer); });
    const QString before = QStringList(words.begin(), found).join(u' ');
    if (found == words.end() || !(before.contains(starter) || before.contains(startOfPath)))
        return -1;
    return found - words.begin();
}

/// Joins what a shell would have split: "name >= 1.2", "name @ URL".
QStringList joinedRequirements(const QStringList &words)
{
    static const QRegularExpression goesOn(uR"([<>=@,]\z)"_s);
    static const QRegularExpression continues(uR"(\A([<>=@,\[]|[!~]=))"_s);
    QStringList joined;
    for (const QString &word : words) {
        const bool isUnfinished = !joined.isEmpty() && joined.last().contains(goesOn) && !joined.last().contains(u'/');
        if (isUnfinished || (!joined.isEmpty() && word.contains(continues)))
            joined.last() += word;
        else
            joined << word;
    }
    return joined;
}

/// Many a README installs ninja and the package in one line.
QStringList withoutBuildTools(const QStringList &targets, InstallLine &line)
{
    static const QRegularExpression tool(uR"((?i)\A(ninja|wheel|setuptools|packaging|cmake)\z)"_s);
    QStringList others = targets;
    if (others.removeIf([](const QString &target) { return target.contains(tool); }) == 0 || others.size() != 1)
        return targets;
    line.notes << Tr::sentence("Left out of the line: %1. %2")
                      .arg(targets.filter(tool).join(u", "_s),
                           Tr::sentence("Torchwright offers the build tools that are missing."));
    return others;
}

Status readPipCommand(const QStringList &arguments, InstallLine &line)
{
    const Result<QStringList> words = readPipArguments(arguments, line);
    if (!words)
        return words.error();
    if (words->value(0) != u"install") {
        return badInput(Tr::sentence("This line builds and installs nothing."),
                        Tr::sentence("Paste the line with \"pip install\" or \"setup.py install\"."));
    }
    const QStringList targets = withoutBuildTools(joinedRequirements(words->mid(1)), line);
    if (targets.isEmpty())
        return badInput(Tr::sentence("This line names no package."), Tr::sentence("Copy the whole line again."));
    if (targets.size() > 1) {
        return badInput(Tr::sentence("This line names several packages: %1").arg(targets.join(u", "_s)),
                        Tr::sentence("Give one at a time. A path with spaces needs quotes."));
    }
    line.target = targets.first();
    return checkWrittenOut(line.target);
}

Error otherCommandError(const QStringList &words)
{
    static const QRegularExpression address(uR"(://|^git@)"_s);
    Sentence nextStep = Tr::sentence("Paste only the line with \"pip install\", for one package.");
    if (const QStringList addresses = words.filter(address); words.first() == u"git" && !addresses.isEmpty())
        nextStep = Tr::sentence("Give only the address, and Torchwright fetches it: %1").arg(addresses.first());
    else if (words.first() == u"cd")
        nextStep = Tr::sentence("Choose that folder instead.");
    return badInput(Tr::sentence("Torchwright only reads install commands and runs none, so it cannot take \"%1\".")
                        .arg(words.join(u' ').left(120)),
                    nextStep);
}

Status readCommand(QStringList words, InstallLine &line)
{
    // What comes after the install command would have no effect on it.
    if (!line.target.isEmpty())
        return otherCommandError(words);
    if (Status taken = takeLeadingVariables(words, line); !taken || words.isEmpty())
        return taken;
    const qsizetype installer = positionOfInstaller(words);
    if (installer < 0)
        return otherCommandError(words);
    if (const QString program = words.first();
        !program.endsWith(u".py") && (program.contains(u'/') || program.contains(u'\\')))
        line.notes << Tr::sentence("Left out of the line: %1. %2")
                          .arg(program, Tr::sentence("The package goes into the Python that you choose."));
    if (!words[installer].endsWith(u".py", Qt::CaseInsensitive))
        return readPipCommand(words.mid(installer + 1), line);
    const QString folder = words[installer].chopped(u"setup.py"_s.size());
    line.target = folder.isEmpty() ? u"."_s : folder;
    return readSetupArguments(words.mid(installer + 1), line);
}

/// "~=1.4.2" is ">=1.4.2,==1.4.*".
QString withCompatibleReleasesWrittenOut(QString bounds)
{
    static const QRegularExpression compatible(uR"(~=((\d+(?:\.\d+)*)\.\d+[^,]*))"_s);
    return bounds.replace(compatible, u">=\\1,==\\2.*"_s);
}

} // namespace

bool isInstallCommand(const QString &typed)
{
    static const QRegularExpression command(
        uR"((?i)(^|[\s/\\"'!%>;&]|-m)(pip[\d.]*(\.exe)?["']?\s+(-|(un)?install\b|(wheel|download|list|show)\b)|)"
        uR"(setup\.py["']?\s+[-\w]|git\s+clone\s|(conda|mamba|pipx|apt|apt-get)\s+install\s|(uv|poetry)\s+add\s))"_s);
    return withoutDecoration(typed.left(longestInstallLine)).contains(command);
}

Result<InstallLine> readInstallLine(const QString &typed)
{
    if (typed.size() > longestInstallLine)
        return badInput(Tr::sentence("The source is too long."),
                        Tr::sentence("Give a package's name, a folder, an archive or a git URL."));
    static const QRegularExpression quoted(uR"(\A(["'])([^"]*)\1\z)"_s);
    const QString text = withoutDecoration(typed).replace(quoted, u"\\2"_s);
    if (!isInstallCommand(text))
        return InstallLine{.target = text};
    const Result<QList<QStringList>> commands = splitCommands(text);
    if (!commands)
        return commands.error();
    InstallLine line{.isCommand = true};
    for (const QStringList &words : *commands) {
        if (const Status read = readCommand(words, line); !read)
            return read.error();
    }
    if (line.target.isEmpty())
        return badInput(Tr::sentence("This line names no package."), Tr::sentence("Copy the whole line again."));
    // .[dev]    ./name.whl[extra]
    static const QRegularExpression extrasOfPath(uR"(\[[\w ,.-]+\]\z)"_s);
    const QString extras = extrasOfPath.match(line.target).captured();
    if (!extras.isEmpty() && !readNamedPackage(line.target)) {
        line.target.chop(extras.size());
        line.notes << extrasNote(extras);
    }
    return line;
}

bool comesFromIndex(const Recipe &recipe, const InstallLine &line)
{
    const std::optional<NamedPackage> package = readNamedPackage(line.target);
    const bool isRemote = recipe.source.kind == Source::Kind::PyPi || recipe.source.kind == Source::Kind::ArchiveUrl;
    return recipe.id == genericRecipe().id && isRemote && package && package->url.isEmpty();
}

Sentence extrasNote(const QString &extras)
{
    return Tr::sentence("The extras %1 are left out: they are further packages, to be installed by themselves.")
        .arg(extras);
}

std::optional<NamedPackage> readRequirement(const QString &text)
{
    // rich[jupyter] (>=13, <14); os_name == "nt"    name @ git+https://host/name
    static const QRegularExpression form(
        uR"(\A(?<name>[A-Za-z0-9](?:[\w.-]{0,98}[A-Za-z0-9])?) *(?<extras>\[[\w ,.-]*\])? *)"
        uR"((?:@ *(?<url>[a-z+]+://\S+?)|\(?(?<bounds>(?:(?:[<>]=?|[=!~]=|===) *v?\d[\w.*+!]* *,? *)*)\)?))"
        uR"( *(?:; *(?<marker>.+))?\z)"_s);
    static const QRegularExpression exact(uR"(\A===?([^,*]+),?\z)"_s);
    static const QRegularExpression tagLetter(uR"((?<=[<>=])v)"_s);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    const QString bounds = match.captured(u"bounds").remove(u' ').remove(tagLetter);
    const QString version = exact.match(bounds).captured(1);
    return NamedPackage{.name = match.captured(u"name"),
                        .extras = match.captured(u"extras"),
                        .version = version,
                        .bounds = version.isEmpty() ? withCompatibleReleasesWrittenOut(bounds) : QString(),
                        .url = match.captured(u"url"),
                        .marker = match.captured(u"marker")};
}

std::optional<NamedPackage> readNamedPackage(const QString &target)
{
    static const QRegularExpression fileName(uR"((?i)\.(whl|zip|tar|[tx]?gz|xz|bz2|7z|rar|py|toml|txt|git|exe)\z)"_s);
    const std::optional<NamedPackage> package = readRequirement(target);
    return package && !package->name.contains(fileName) ? package : std::nullopt;
}

} // namespace tw
