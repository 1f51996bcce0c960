#pragma once

#include "core/base/result.h"
#include "core/base/text.h"

#include <QTest>

#include <memory>

namespace tw::test {

using TestFactory = std::unique_ptr<QObject> (*)();
using ApplicationFactory = std::unique_ptr<QCoreApplication> (*)(int &argc, char **argv);

/// Names the test after its file: tst_NAME.cpp runs as `PROGRAM NAME [Qt Test's arguments]`.
bool registerTest(const char *file, TestFactory factory);

/// A suite that needs a QApplication says so once, from a static initialiser.
bool registerApplication(ApplicationFactory factory);

} // namespace tw::test

#define TW_TEST(Class) \
    [[maybe_unused]] static const bool registered##Class = \
        tw::test::registerTest(__FILE__, [] { return std::unique_ptr<QObject>(std::make_unique<Class>()); });

/// Ends the test with the error's text unless the Result holds a value.
#define TW_VERIFY_OK(result) \
    do { \
        const auto &verified = (result); \
        QVERIFY2(verified.ok(), verified.ok() ? "" : qPrintable(verified.error().text())); \
    } while (false)

/// Ends the test, showing `text`, unless it contains `part`.
#define TW_VERIFY_CONTAINS(text, part) \
    do { \
        const QString searched = (text); \
        QVERIFY2(searched.contains(part), qPrintable(searched)); \
    } while (false)
