// A stand-in for Microsoft's setup.exe. An elevated program gets no environment, so it talks through files beside it.

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    QFile seen(QCoreApplication::applicationDirPath() + u"/arguments"_s);
    QFile exitCode(QCoreApplication::applicationDirPath() + u"/exit-code"_s);
    if (!seen.open(QIODevice::WriteOnly) || !exitCode.open(QIODevice::ReadOnly))
        return 1;
    const QString line = arguments.join(u'|');
    seen.write(line.toUtf8());
    const QByteArray behaviour = exitCode.readAll();
    const QString toolset = QRegularExpression(uR"(VC\.(14\.\d+))"_s).match(line).captured(1);
    if (behaviour == "0")
        QDir().mkpath(arguments.value(2) + u"/VC/Tools/MSVC/"_s + (toolset.isEmpty() ? u"14.44"_s : toolset) + u".1"_s);
    return behaviour.toInt();
}
