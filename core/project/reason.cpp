#include "core/project/reason.h"

#include <algorithm>

namespace tw {

QString reasonOf(const Diagnosis &diagnosis, const Knowledge &knowledge)
{
    constexpr qsizetype longestLine = 300;
    if (diagnosis.causes.isEmpty())
        return {};
    const Finding &finding = diagnosis.causes.first();
    const CauseText cause = knowledge.describe(finding, diagnosis.facts);
    const QString meaning = (QStringList{Tr::tr("%1.").arg(cause.title)} + cause.details).join(u' ');
    const auto own = std::ranges::find_if(finding.evidence, [](const Evidence &one) { return !one.source.isEmpty(); });
    const QString shown = own == finding.evidence.end() ? finding.evidence.value(0).text : own->text;
    return (meaning + u'\n' + (shown.size() > longestLine ? shown.left(longestLine) + u'…' : shown)).trimmed();
}

} // namespace tw
