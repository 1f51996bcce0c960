#include "core/report/own_report.h"

#include "core/base/json.h"
#include "core/store/own_log.h"

#include <QLocale>
#include <QSysInfo>

namespace tw {
namespace {

/// "Windows 11 Version 24H2 (winnt 10.0.26100, x86_64)"
QString systemName()
{
    return u"%1 (%2 %3, %4)"_s.arg(QSysInfo::prettyProductName(), QSysInfo::kernelType(), QSysInfo::kernelVersion(),
                                   QSysInfo::currentCpuArchitecture());
}

} // namespace

Block ownSystemTable()
{
    Block table{.kind = Block::Kind::Table};
    table.items << u"Torchwright"_s << u"" TORCHWRIGHT_VERSION ""_s;
    table.items << u"Qt"_s << QString::fromLatin1(qVersion());
    table.items << Tr::tr("System") << systemName();
    table.items << Tr::tr("Language") << QLocale::system().name();
    return table;
}

Json ownSystemToJson()
{
    return {{"version", TORCHWRIGHT_VERSION},
            {"qt", qVersion()},
            {"system", systemName()},
            {"locale", QLocale::system().name()}};
}

QString ownLogExcerpt(qsizetype limit)
{
    const Result<QString> log = readOwnLog();
    if (!log)
        return log.error().text();
    if (log->size() <= limit)
        return *log;
    const qsizetype lineEnd = log->indexOf(u'\n', log->size() - limit);
    return u"[...]"_s + (lineEnd < 0 ? QString() : log->mid(lineEnd));
}

} // namespace tw
