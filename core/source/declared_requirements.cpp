#include "core/source/declared_requirements.h"

#include "core/base/text.h"
#include "core/source/source_files.h"

#include <QRegularExpression>

namespace tw {
namespace {

/// The texts of the list that opens at `start`. TOML and Python write such a list alike.
QStringList textsOfList(const QString &script, qsizetype start)
{
    //   "numpy>=1.20",  # a comment
    //   'ninja; os_name == "nt"']
    static const QRegularExpression item(
        uR"re(\G(?:\s|#.*)*+(?<quote>["'])(?<text>(?:\\.|(?!\k<quote>).)*+)\k<quote>(?:\s|#.*)*+(?:,|(?=[\])])))re"_s);
    QStringList texts;
    for (const QRegularExpressionMatch &match : item.globalMatch(script, start))
        texts << match.captured(u"text").remove(u'\\');
    return texts;
}

QStringList listAfter(const QRegularExpression &opening, const QString &script)
{
    const QRegularExpressionMatch match = opening.match(script);
    return match.hasMatch() ? textsOfList(script, match.capturedEnd()) : QStringList();
}

QStringList requiresOfPyproject(const QString &text)
{
    // [build-system]
    // build-backend = "setuptools.build_meta"
    // requires = [
    static const QRegularExpression opening(
        uR"((?:^[ \t]*\[[ \t]*build-system[ \t]*\].*\n(?:(?![ \t]*\[).*\n)*?[ \t]*|^build-system\.)requires\s*=\s*\[)"_s,
        QRegularExpression::MultilineOption);
    return listAfter(opening, text);
}

QStringList requiresOfSetupScript(const QString &text)
{
    // setup_requires=[    "setup_requires": (
    static const QRegularExpression opening(uR"(^[^#\n]*\bsetup_requires["']?\s*[=:]\s*[\[(])"_s,
                                            QRegularExpression::MultilineOption);
    // setup_requires=BUILD_NEEDS,
    static const QRegularExpression byName(uR"(^[^#\n]*\bsetup_requires\s*=\s*(\w+)\s*[,)])"_s,
                                           QRegularExpression::MultilineOption);
    const QRegularExpressionMatch named = byName.match(text);
    if (!named.hasMatch())
        return listAfter(opening, text);
    // A list that is indented may hold only under a condition.
    return listAfter(
        QRegularExpression(uR"(^%1\s*=\s*[\[(])"_s.arg(named.captured(1)), QRegularExpression::MultilineOption), text);
}

QStringList requiresOfSetupConfig(const QString &text)
{
    // setup_requires =
    //     cython>=0.29
    //     numpy
    static const QRegularExpression option(uR"(^setup_requires[ \t]*[=:](.*(?:\n[ \t]+.*)*))"_s,
                                           QRegularExpression::MultilineOption);
    const QString value = option.match(text).captured(1);
    // On one line, semicolons part the requirements.
    return value.split(value.contains(u'\n') ? u'\n' : u';');
}

} // namespace

QStringList declaredBuildRequirements(const QString &folder)
{
    // numpy    cython >= 0.29, <3    setuptools_scm[toml] (>=6); python_version < "3.12"
    static const QRegularExpression byNameAndVersion(
        uR"(\A[A-Za-z0-9][\w.-]*\s*(\[[\w\s,.-]*\])?\s*(\(?[<>=!~][\w\s<>=!~.,*+]*\)?)?\s*(;[^@]*)?\z)"_s);
    QStringList requirements = requiresOfPyproject(projectFileText(folder, u"pyproject.toml"_s))
                               + requiresOfSetupScript(projectFileText(folder, u"setup.py"_s))
                               + requiresOfSetupConfig(projectFileText(folder, u"setup.cfg"_s));
    for (QString &requirement : requirements)
        requirement = requirement.section(u'#', 0, 0).simplified();
    requirements.removeDuplicates();
    return requirements.filter(byNameAndVersion);
}

} // namespace tw
