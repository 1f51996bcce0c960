#include "core/source/install_options.h"

#include <QRegularExpression>
#include <QUrl>

#include <utility>

namespace tw {
namespace {

bool isAmong(const QString &word, const QString &spaceSeparated)
{
    return spaceSeparated.split(u' ').contains(word);
}

void leaveOut(InstallLine &line, const QString &what, const Sentence &why)
{
    line.notes << Tr::sentence("Left out of the line: %1. %2").arg(what, why);
}

void addToVariable(InstallLine &line, const QString &name, const QString &more)
{
    line.variables.insert(name, (line.variables.value(name) + u' ' + more).trimmed());
}

bool isWebAddress(const QString &text)
{
    const QUrl url(text);
    return (url.scheme() == u"https" || url.scheme() == u"http") && !url.host().isEmpty() && checkWrittenOut(text);
}

struct PipOption
{
    QString name; ///< The long form.
    QString value;

    QString text() const { return (name + u' ' + value).trimmed(); }
};

bool takesValue(const QString &option)
{
    return isAmong(option, u"--editable --requirement --requirements --constraint --constraints --build-constraint "
                           "--override --overrides --group --extra --index-url --extra-index-url --index "
                           "--default-index --find-links --config-settings --config-setting --global-option "
                           "--build-option --install-option --no-binary --only-binary --target --prefix --root --src "
                           "--python --python-version --python-platform --platform --implementation --abi "
                           "--upgrade-strategy --upgrade-package --reinstall-package --refresh-package "
                           "--no-build-isolation-package --progress-bar --root-user-action --report --log --proxy "
                           "--retries --resume-retries --timeout --default-timeout --exists-action --trusted-host "
                           "--allow-insecure-host --cert --client-cert --cache-dir --use-feature --use-deprecated "
                           "--keyring-provider --index-strategy --prerelease --resolution --link-mode --torch-backend "
                           "--exclude-newer --color"_s);
}

/// Takes one option off the words, in any of the forms "-f URL", "-fURL", "--find-links=URL" and "-Ue .".
PipOption takeOption(QStringList &words)
{
    static const QMap<QChar, QString> longNames{
        {u'e', u"--editable"_s},  {u'r', u"--requirement"_s},      {u'c', u"--constraint"_s},
        {u'i', u"--index-url"_s}, {u'f', u"--find-links"_s},       {u'C', u"--config-settings"_s},
        {u't', u"--target"_s},    {u'p', u"--python"_s},           {u'U', u"--upgrade"_s},
        {u'v', u"--verbose"_s},   {u'I', u"--ignore-installed"_s}, {u'q', u"--quiet"_s}};
    const QString word = words.takeFirst();
    PipOption option{.name = word.section(u'=', 0, 0), .value = word.section(u'=', 1)};
    if (!word.startsWith(u"--")) {
        option = {.name = longNames.value(word[1], word.left(2)), .value = word.mid(2)};
        if (!takesValue(option.name) && !option.value.isEmpty())
            words.prepend(u'-' + std::exchange(option.value, {}));
    }
    if (takesValue(option.name) && option.value.isEmpty() && !words.isEmpty())
        option.value = words.takeFirst();
    return option;
}

/// pip takes one setting from its environment, and scikit-build takes its options from CMAKE_ARGS.
void takeBackendSetting(const QString &setting, InstallLine &line)
{
    const QString variable = u"PIP_CONFIG_SETTINGS"_s;
    const QString key = setting.section(u'=', 0, 0).replace(u"--global-option"_s, u"--build-option"_s);
    QString value = setting.section(u'=', 1);
    const QString definePrefix = u"cmake.define."_s;
    if (key == u"cmake.args") {
        addToVariable(line, u"CMAKE_ARGS"_s, value.replace(u";-"_s, u" -"_s));
    } else if (key.startsWith(definePrefix)) {
        addToVariable(line, u"CMAKE_ARGS"_s, u"-D%1=%2"_s.arg(key.mid(definePrefix.size()), value));
    } else if (key == u"editable_mode" || key == u"editable-mode" || !setting.contains(u'=')) {
        leaveOut(line, setting, Tr::sentence("It makes no difference to this build."));
    } else if (!line.variables.contains(variable)) {
        // An older pip hands settings on only in this mode.
        line.variables.insert({{variable, key + u'=' + value}, {u"PIP_USE_PEP517"_s, u"1"_s}});
    } else if (key == u"--build-option" && line.variables.value(variable).startsWith(key)) {
        addToVariable(line, variable, value);
    } else {
        leaveOut(line, setting, Tr::sentence("Only one setting of this kind can be passed on."));
    }
}

Status takeIndexOption(const PipOption &option, InstallLine &line)
{
    const bool replacesPyPi = option.name == u"--index-url" || option.name == u"--default-index";
    if (!isWebAddress(option.value)) {
        // PyPI's project of the same name may be anybody's.
        if (replacesPyPi)
            return badInput(Tr::sentence("\"%1\" is not the web address of a package index.").arg(option.value),
                            Tr::sentence("Paste only the install command, with every value written out."));
        leaveOut(line, option.text(),
                 Tr::sentence("It is no complete web address. If you have the .whl file, choose that instead."));
    } else if (replacesPyPi) {
        line.index = option.value;
    } else {
        (option.name == u"--find-links" ? line.linkPages : line.extraIndexes) << option.value;
    }
    return Done{};
}

Sentence whyOptionIsLeftOut(const QString &name)
{
    if (name == u"--editable" || name == u"develop")
        return Tr::sentence("A copy is installed, so that it can be undone. To work in the folder, build in place.");
    if (isAmong(name, u"--user --system --target --prefix --root --python --break-system-packages"_s))
        return Tr::sentence("The package goes into the Python that you choose.");
    if (isAmong(name, u"--constraint --constraints --upgrade-strategy --override --overrides --torch-backend"_s))
        return Tr::sentence("No other package is changed without a preview.");
    if (isAmong(name, u"--proxy --trusted-host --allow-insecure-host --cert --client-cert"_s))
        return Tr::sentence("Downloads use the proxy in Settings and your system's certificates.");
    return Tr::sentence("Torchwright has no such setting.");
}

Status takePipOption(const PipOption &option, InstallLine &line)
{
    const QString &name = option.name;
    if (isAmong(name, u"--requirement --requirements --group"_s)) {
        return badInput(
            Tr::sentence("This line installs a whole list of packages (%1).").arg(option.text()),
            Tr::sentence("Give the project's folder to Make my app work, or to \"torchwright-cli setup\"."));
    }
    if (name == u"--dry-run")
        return badInput(Tr::sentence("With --dry-run, this line installs nothing."), Tr::sentence("Leave that out."));
    if (takesValue(name) && option.value.isEmpty())
        return badInput(Tr::sentence("The line's %1 lacks its value.").arg(name),
                        Tr::sentence("Copy the whole line again."));
    if (isAmong(name, u"--index-url --default-index --extra-index-url --index --find-links"_s))
        return takeIndexOption(option, line);
    if (isAmong(name, u"--config-settings --config-setting --global-option --build-option --install-option"_s)) {
        takeBackendSetting(name.endsWith(u"-option") ? u"--build-option="_s + option.value : option.value, line);
        return checkWrittenOut(option.value);
    }
    const bool asksForSource = name == u"--no-binary" && option.value != u":none:";
    const bool asksForPreReleases = name == u"--pre" || option.text() == u"--prerelease allow";
    // Every build does what these ask for.
    const bool isUsual = isAmong(name, u"--no-build-isolation --no-build-isolation-package --no-deps --upgrade "
                                       "--force-reinstall --reinstall --ignore-installed --verbose --no-cache-dir "
                                       "--no-cache --disable-pip-version-check --prefer-binary"_s);
    line.fromSource |= asksForSource;
    line.allowsPreReleases |= asksForPreReleases;
    line.usesNoIndex |= name == u"--no-index";
    if (isUsual || asksForSource || asksForPreReleases)
        line.taken << option.text();
    else if (name != u"--no-index")
        leaveOut(line, name, whyOptionIsLeftOut(name));
    return Done{};
}

} // namespace

Status checkWrittenOut(const QString &text)
{
    // $HOME    ${CUDA}    {cuda}    %USERPROFILE%, but not the %2B of a URL
    static const QRegularExpression variable(uR"(\$?\{\w+\}|\$[A-Za-z_][\w:]*|%(?![[:xdigit:]]{2})\w+%|%CD%)"_s);
    const QRegularExpressionMatch match = variable.match(text);
    if (!match.hasMatch())
        return Done{};
    return badInput(Tr::sentence("%1 in this line stands for a value that is not known here.").arg(match.captured()),
                    Tr::sentence("Paste only the install command, with every value written out."));
}

Status readLineVariable(const QString &name, const QString &value, InstallLine &line)
{
    // A README's paths are those of its author's PC, and a pasted line is not to choose the programs that run.
    static const QRegularExpression choosesTools(
        uR"((?i)\A(\w*PATH|CUDA_HOME|CUDA_?(TOOLKIT_)?ROOT\w*|CUDACXX|CUDAHOSTCXX|CC|CXX|LD_\w+|PYTHON\w+)\z)"_s);
    static const QMap<QString, QString> indexOptions{{u"PIP_INDEX_URL"_s, u"--index-url"_s},
                                                     {u"PIP_EXTRA_INDEX_URL"_s, u"--extra-index-url"_s},
                                                     {u"PIP_FIND_LINKS"_s, u"--find-links"_s}};
    if (indexOptions.contains(name))
        return takeIndexOption({.name = indexOptions.value(name), .value = value}, line);
    if (name.contains(choosesTools)) {
        leaveOut(line, name, Tr::sentence("Torchwright finds the tools and their folders on this PC."));
    } else if (name.startsWith(u"PIP_", Qt::CaseInsensitive) || name.startsWith(u"UV_", Qt::CaseInsensitive)) {
        leaveOut(line, name, whyOptionIsLeftOut(name));
    } else {
        line.variables.insert(name, value);
        return checkWrittenOut(value);
    }
    return Done{};
}

Result<QStringList> readPipArguments(QStringList words, InstallLine &line)
{
    QStringList others;
    while (!words.isEmpty()) {
        if (words.first() == u"--")
            return others + words.mid(1);
        if (!words.first().startsWith(u'-') || words.first().size() == 1) {
            others << words.takeFirst();
            continue;
        }
        const PipOption option = takeOption(words);
        if (const Status taken = takePipOption(option, line); !taken)
            return taken.error();
        // After -e, a bare word is a folder and never a name on the index.
        static const QRegularExpression bareWord(uR"(\A\w[^/\\:]*\z)"_s);
        if (option.name == u"--editable")
            others << (option.value.contains(bareWord) ? u"./"_s + option.value : option.value);
    }
    return others;
}

Status readSetupArguments(const QStringList &words, InstallLine &line)
{
    // setuptools' own options. Any other is the project's, which its setup.py takes out of the arguments.
    static const QRegularExpression standard(
        uR"(\A(-[^-]|--(user|force|prefix|record|verbose|quiet|parallel)(=|\z)))"_s);
    bool builds = false;
    for (const QString &word : words) {
        if (word == u"--inplace" || word == u"-i") {
            line.inPlace = true;
            line.taken << word;
        } else if (isAmong(word, u"install develop build build_ext bdist_wheel"_s)) {
            builds = true;
            if (word == u"develop")
                leaveOut(line, word, whyOptionIsLeftOut(word));
        } else if (word.startsWith(u"--") && !word.contains(standard)) {
            if (Status taken = takePipOption({.name = u"--build-option"_s, .value = word}, line); !taken)
                return taken;
        } else {
            leaveOut(line, word, whyOptionIsLeftOut(word));
        }
    }
    // "build_ext --inplace install" ends with the package installed.
    if (line.inPlace && (words.contains(u"install"_s) || words.contains(u"develop"_s))) {
        line.inPlace = false;
        leaveOut(line, line.taken.takeLast(), whyOptionIsLeftOut(u"develop"_s));
    }
    if (builds)
        return Done{};
    return badInput(Tr::sentence("This line builds and installs nothing."),
                    Tr::sentence("Paste the line with \"pip install\" or \"setup.py install\"."));
}

} // namespace tw
