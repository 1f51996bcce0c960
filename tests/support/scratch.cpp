#include "tests/support/scratch.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/store/store.h"

#include <QDir>

namespace tw::test {
namespace {

void setVariable(const char *name, const QString &value)
{
    if (value.isNull())
        qunsetenv(name);
    else
        qputenv(name, value.toLocal8Bit());
}

} // namespace

void writeOrAbort(const QString &path, const QByteArray &bytes)
{
    valueOrAbort(writeFileAtomically(path, bytes));
}

Scratch::Scratch(const QString &name) : m_folder(QDir::tempPath() + u'/' + name + u"-XXXXXX"_s) {}

Scratch::Scratch() : m_folder(QDir::tempPath() + u"/tw R&D 测试-XXXXXX"_s)
{
    if (!m_folder.isValid())
        qFatal("%s", qPrintable(m_folder.errorString()));
}

QString Scratch::path(const QString &relative) const
{
    return relative.isEmpty() ? m_folder.path() : m_folder.filePath(relative);
}

QString Scratch::write(const QString &relative, const QByteArray &bytes) const
{
    writeOrAbort(path(relative), bytes);
    return path(relative);
}

QByteArray Scratch::read(const QString &relative) const
{
    return readFile(path(relative)).valueOr({});
}

ScopedVariable::ScopedVariable(const char *name, const QString &value)
    : m_name(name), m_before(qEnvironmentVariable(name))
{
    setVariable(name, value);
}

ScopedVariable::~ScopedVariable()
{
    setVariable(m_name, m_before);
}

QString requiredVariable(const char *name)
{
    if (!qEnvironmentVariableIsSet(name))
        qFatal("%s is not set. Run the tests through scripts/test.", name);
    return QDir::fromNativeSeparators(qEnvironmentVariable(name));
}

QString sourcePath(const QString &relative)
{
    return requiredVariable("TORCHWRIGHT_SOURCE_DIR") + u'/' + relative;
}

QString builtProgram(const QString &name)
{
    return QCoreApplication::applicationDirPath() + u'/' + name + (onWindows ? u".exe"_s : QString());
}

QString plainPython()
{
    return requiredVariable("TORCHWRIGHT_TEST_PYTHON");
}

void hideSystemToolkits()
{
    const QString file = u"detection/places.json"_s;
    Json places = valueOrAbort(readJsonFile(sourcePath(u"resources/"_s + file)));
    places["linux"]["cuda"] = Json::array();
    writeOrAbort(dataPath(file), jsonBytes(places));
}

} // namespace tw::test
