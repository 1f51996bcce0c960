#include "core/diagnosis/log_facts.h"

#include "core/base/version.h"

namespace tw {
namespace {

/// "3.12" agrees with "3.12.4".
bool factsAgree(const QString &first, const QString &second)
{
    const QVersionNumber a = parseVersion(first);
    const QVersionNumber b = parseVersion(second);
    return a.isNull() || b.isNull() ? first == second : a.isPrefixOf(b) || b.isPrefixOf(a);
}

} // namespace

Facts mergedFacts(const Facts &fromLog, const Facts &fromMachine)
{
    static const QMap<QString, QStringList> dependents{
        {u"python"_s, {u"torch"_s, u"torchCuda"_s, u"setuptools"_s, u"pythonKind"_s}},
        {u"torch"_s, {u"torchCuda"_s, u"setuptools"_s, u"pythonKind"_s}},
        {u"torchCuda"_s, {u"torch"_s}},
        {u"cuda"_s, {u"cudaMinMsvc"_s, u"cudaMaxMsvc"_s}},
        {u"msvc"_s, {u"msvcMinCuda"_s}}};
    Facts facts = fromMachine;
    Facts stated = fromLog;
    for (const auto &[name, value] : fromLog.asKeyValueRange()) {
        if (!fromMachine.contains(name))
            continue;
        const QString own = fromMachine.value(name);
        if (factsAgree(value, own)) {
            stated.insert(name, own.size() > value.size() ? own : value);
            continue;
        }
        if (name == u"os")
            return fromLog;
        for (const QString &dependent : dependents.value(name))
            facts.remove(dependent);
    }
    facts.insert(stated);
    return facts;
}

} // namespace tw
