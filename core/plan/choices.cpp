#include "core/plan/choices.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace tw {

namespace {

/// "sm_86", "86" and "8.6" all give "8.6". Empty for anything else.
QString normalArchitecture(const QString &item)
{
    static const QRegularExpression form(uR"(^(?:sm_?|compute_)?([3-9]|[1-9][0-9])\.?([0-9])([af]?)(\+ptx)?$)"_s);
    const QRegularExpressionMatch match = form.match(item.toLower());
    if (!match.hasMatch())
        return {};
    return match.captured(1) + u'.' + match.captured(2) + match.captured(3)
           + (match.hasCaptured(4) ? u"+PTX"_s : QString());
}

} // namespace

Json choicesToJson(const Choices &choices)
{
    return {{"cuda", choices.cuda},
            {"msvc", choices.msvc},
            {"architectures", choices.architectures},
            {"jobs", choices.jobs},
            {"ref", choices.ref},
            {"fromSource", choices.fromSource},
            {"precautions", choices.precautions},
            {"shortFolder", choices.shortFolder},
            {"cleanBuild", choices.cleanBuild},
            {"fetchSubmodules", choices.fetchSubmodules},
            {"adjustments", adjustmentsToJson(choices.adjustments)},
            {"variables", choices.variables},
            {"inPlace", choices.inPlace}};
}

Choices readChoices(const JsonReader &reader)
{
    Choices choices;
    choices.cuda = reader.string("cuda");
    choices.msvc = reader.string("msvc");
    choices.architectures = reader.strings("architectures");
    choices.jobs = int(qBound(qint64(0), reader.integer("jobs"), qint64(mostJobs)));
    choices.ref = reader.string("ref");
    choices.fromSource = reader.boolean("fromSource");
    choices.precautions = reader.boolean("precautions", true);
    choices.shortFolder = reader.boolean("shortFolder");
    choices.cleanBuild = reader.boolean("cleanBuild");
    choices.fetchSubmodules = reader.boolean("fetchSubmodules");
    choices.adjustments = readAdjustments(reader.object("adjustments"));
    choices.variables = reader.stringMap("variables");
    choices.inPlace = reader.boolean("inPlace");
    return choices;
}

Result<QStringList> parseArchitectures(const QString &text)
{
    static const QRegularExpression separators(uR"([\s;,"']+)"_s);
    const Sentence example = Tr::sentence("Give compute capabilities, such as 8.6 or \"8.6;12.0+PTX\".");
    QStringList architectures;
    // NFKC turns the full-width digits and semicolons of an Asian keyboard into plain ones.
    for (const QString &item : text.normalized(QString::NormalizationForm_KC).split(separators, Qt::SkipEmptyParts)) {
        const QString architecture = normalArchitecture(item);
        if (architecture.isEmpty())
            return badInput(Tr::sentence("--arch: \"%1\" is not a GPU architecture.").arg(item.left(40)), example);
        if (!architectures.contains(architecture))
            architectures << architecture;
    }
    if (architectures.isEmpty())
        return badInput(Tr::sentence("--arch names no GPU architecture."), example);
    return architectures;
}

} // namespace tw
