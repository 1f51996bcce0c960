#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace tw::test {
namespace {

QMap<QString, TestFactory> &registeredTests()
{
    static QMap<QString, TestFactory> tests;
    return tests;
}

ApplicationFactory &applicationFactory()
{
    static ApplicationFactory factory = [](int &argc, char **argv) {
        return std::make_unique<QCoreApplication>(argc, argv);
    };
    return factory;
}

} // namespace

bool registerTest(const char *file, TestFactory factory)
{
    registeredTests().insert(QFileInfo(QString::fromUtf8(file)).baseName().section(u'_', 1), factory);
    return true;
}

bool registerApplication(ApplicationFactory factory)
{
    applicationFactory() = factory;
    return true;
}

} // namespace tw::test

int main(int argc, char **argv)
{
    using namespace tw::test;
    const auto application = applicationFactory()(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const QStringList names = arguments.size() > 1 ? QStringList{arguments.takeAt(1)} : registeredTests().keys();
    int failures = 0;
    for (const QString &name : names) {
        if (!registeredTests().contains(name))
            qFatal("Name one of these tests: %s", qPrintable(registeredTests().keys().join(u' ')));
        // No test may see or change the developer's own data.
        const QTemporaryDir home;
        qputenv("TORCHWRIGHT_HOME", home.path().toLocal8Bit());
        failures += QTest::qExec(registeredTests().value(name)().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}
