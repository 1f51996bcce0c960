#pragma once

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/platform/process.h"
#include "tests/support/scratch.h"

namespace tw::test {

/// For setting a test up: gives the program's output, and aborts unless it succeeds.
QString runOrAbort(const Command &command);

struct CliRun
{
    int exitCode = -1;
    QString output;
    QString errors;

    /// The output as JSON; null when it is not exactly one document.
    Json json() const;
    /// The text at a JSON pointer such as "/causes/0/id"; empty when there is none.
    QString at(const char *pointer) const;
    /// All that it printed, for a failure's message.
    QByteArray all() const { return (output + errors.right(6000)).toUtf8(); }
};

/// Runs torchwright-cli in English: this build's, unless TORCHWRIGHT_TEST_CLI names a packaged one.
CliRun runCli(const QStringList &arguments, const QByteArray &input = {});

/// A new venv in `folder` that sees plainPython()'s pip and setuptools through plain.pth. Gives its Python.
QString makeVenv(const QString &folder);

QString sitePackagesOf(const QString &python);

/// What `python -c CODE` prints, or the last line of its error.
QString evaluate(const QString &python, const QString &code);

} // namespace tw::test

/// Ends the test, showing what the command line printed, unless it exited with that code.
#define TW_VERIFY_EXIT(run, code) QVERIFY2((run).exitCode == (code), (run).all().constData())
