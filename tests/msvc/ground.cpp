#include "tests/msvc/ground.h"

#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "core/store/settings.h"

#include <QDir>
#include <QFile>
#include <QUrl>

namespace tw::test {
namespace {

QString asidePath(const QString &path)
{
    return path + u".aside"_s;
}

} // namespace

QString groundPath(const QString &relative)
{
    return pathFromUser(requiredVariable("TORCHWRIGHT_TEST_GROUND")) + u'/' + relative;
}

QString pythonWithTorch(const QString &torch)
{
    return groundPath(u"torch-%1/python.exe"_s.arg(torch));
}

GroundUser::GroundUser(const QStringList &toolkits)
    : m_noIndex("PIP_NO_INDEX", u"1"_s),
      // pip splits this variable at spaces.
      m_wheels("PIP_FIND_LINKS", QUrl::fromLocalFile(groundPath(u"wheels"_s)).toString(QUrl::FullyEncoded))
{
    Settings settings;
    for (const QString &version : toolkits)
        settings.cudaFolders << groundPath(u"cuda-"_s + version);
    // Without it, an installed Visual Studio is used.
    if (qEnvironmentVariableIsSet("TORCHWRIGHT_TEST_MSVC"))
        settings.msvcFolders << pathFromUser(qEnvironmentVariable("TORCHWRIGHT_TEST_MSVC"));
    valueOrAbort(saveSettings(settings));
}

GroundUser::~GroundUser()
{
    undoEverything();
}

int GroundUser::undoEverything()
{
    int undone = 0;
    for (const Change &change : listChanges().changes) {
        if (change.state != Change::State::Applied)
            continue;
        if (const CliRun undo = runCli({u"undo"_s, change.id}); undo.exitCode != 0)
            qFatal("%s", undo.all().constData());
        ++undone;
    }
    return undone;
}

SpoiledFile::SpoiledFile(QString path, const std::optional<QByteArray> &content) : m_path(std::move(path))
{
    if (!QFile::rename(m_path, asidePath(m_path)))
        qFatal("%s cannot be moved aside.", qPrintable(m_path));
    if (content)
        writeOrAbort(m_path, *content);
}

SpoiledFile::~SpoiledFile()
{
    QFile::remove(m_path);
    QFile::rename(asidePath(m_path), m_path);
}

RenamedFolder::RenamedFolder(QString from, QString to) : m_from(std::move(from)), m_to(std::move(to))
{
    if (!QDir().rename(m_from, m_to))
        qFatal("%s cannot be renamed.", qPrintable(m_from));
}

RenamedFolder::~RenamedFolder()
{
    QDir().rename(m_to, m_from);
}

void keepLog(const QString &log, const QString &name)
{
    if (const QString folder = qEnvironmentVariable("TORCHWRIGHT_TEST_LOGS"); !folder.isEmpty())
        writeOrAbort(u"%1/%2.log"_s.arg(pathFromUser(folder), name), valueOrAbort(readFile(log)));
}

} // namespace tw::test
