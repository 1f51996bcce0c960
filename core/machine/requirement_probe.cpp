#include "core/machine/requirement_probe.h"

#include "core/base/json.h"
#include "core/platform/python_script.h"

#include <QRegularExpression>

namespace tw {

void judgeRequirements(Python &python, QStringList requirements, const Task &task)
{
    static const QRegularExpression markerExtraOrTilde(uR"([;\[~])"_s);
    requirements.removeIf(
        [&](const QString &text) { return !text.contains(markerExtraOrTilde) || python.lacking.contains(text); });
    if (requirements.isEmpty())
        return;
    const RunOptions options{.timeout = std::chrono::minutes(1), .cancellation = task.cancellation};
    const Json answer = runPythonScript(python.executable, u"probe_python"_s, {{"requirements", requirements}}, options)
                            .valueOr(Json::object());
    python.lacking.insert(JsonReader(answer, {}).stringMap("lacking"));
}

} // namespace tw
