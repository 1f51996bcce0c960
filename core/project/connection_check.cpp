#include "core/project/connection_check.h"

#include "core/base/json.h"
#include "core/packages/suppliers.h"
#include "core/platform/download.h"
#include "core/platform/network_route.h"

#include <QThreadPool>

namespace tw {
namespace {

struct ServiceProbe
{
    QString label;
    QUrl url;
    bool knowsPage = false; ///< Otherwise even "not found" shows that the service answers.
};

/// Empty for one that downloads.json lacks.
QString addressOfService(const Knowledge &knowledge, const QString &name)
{
    if (name == mirror::packageIndex)
        return packageIndexAddress();
    if (name == mirror::huggingFace)
        return huggingFaceAddress();
    if (name == u"githubApi")
        return gitHubApiAddress();
    return networkRoute().mirrors.value(
        name, supplierTables(knowledge).object("addresses").string(name.toUtf8().constData()));
}

QList<ServiceProbe> serviceProbes(const Knowledge &knowledge)
{
    QList<ServiceProbe> probes;
    for (const JsonReader &service : knowledge.lists(u"services"_s).objects("services")) {
        const QString page = service.string("probe");
        const QString address = addressOfService(knowledge, service.string("mirror", service.string("address")));
        const QUrl url = QUrl(page).isRelative() ? QUrl(address + page) : mirroredUrl(QUrl(page));
        if (!address.isEmpty() || !url.isRelative())
            probes.append({.label = service.string("label"), .url = url, .knowsPage = !page.isEmpty()});
    }
    return probes;
}

ConnectionCheck checkConnection(const ServiceProbe &probe, const Task &task)
{
    ConnectionCheck check{.service = probe.label,
                          .host = probe.url.host(),
                          .proxy = proxyFor(networkRoute().proxy, probe.url).toString(QUrl::RemoveUserInfo)};
    const Result<int> status = httpStatusOf(probe.url, task);
    if (!status)
        check.problem = status.error();
    else if (*status >= (probe.knowsPage ? 400 : 500))
        check.problem = statusError(probe.url, *status);
    return check;
}

} // namespace

QString ConnectionCheck::way() const
{
    return proxy.isEmpty() ? Tr::tr("%1, without a proxy").arg(host) : Tr::tr("%1, through %2").arg(host, proxy);
}

QList<ConnectionCheck> checkConnections(const Knowledge &knowledge, const Task &task)
{
    const QList<ServiceProbe> probes = serviceProbes(knowledge);
    QList<ConnectionCheck> checks(probes.size());
    QThreadPool pool;
    pool.setMaxThreadCount(int(probes.size()));
    for (qsizetype index = 0; index < probes.size(); ++index)
        pool.start([&probe = probes[index], &check = checks[index], &task] { check = checkConnection(probe, task); });
    pool.waitForDone();
    return checks;
}

Json connectionCheckToJson(const ConnectionCheck &check)
{
    return {{"service", check.service},
            {"host", check.host},
            {"proxy", check.proxy},
            {"reached", !check.problem},
            {"problem", check.problem ? check.problem->text() : QString()}};
}

} // namespace tw
