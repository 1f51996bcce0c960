#include "core/report/report.h"
#include "tests/support/scratch.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

class SavedFormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void givesItsCauseOrNamesItsFormat_data()
    {
        textColumns({"file", "answer"});
        row("a notebook",
            "{\"cells\": [{\"source\": [\"# No space left on device\"], \"outputs\": [{\"traceback\": "
            "[\"\\u001b[31mRuntimeError\\u001b[0m: Ninja is required to load C++ extensions\"]}]}]}",
            "ninja-missing");
        row("JSON", "[{\"log\": \"a.cpp(3): fatal error C1083: Cannot open include file: \\u0027io.h\\u0027: No\"}]",
            "windows-sdk-missing");
        row("JSON lines", "{\"log\": \"error\\u003a one\"}\n{\"log\": \"two\"}\n", "is saved as JSON");
        row("HTML that changes nothing", "<pre>RuntimeError: Ninja is required to load C++ extensions</pre>",
            "ninja-missing");
        row("HTML", "<!DOCTYPE html><p>RuntimeError:&nbsp;Ninja&nbsp;is&nbsp;required</p>", "is saved as HTML");
        row("RTF", "{\\rtf1\\ansi RuntimeError: {\\b Ninja} is required\\par}", "is saved as RTF");
        row("a log that only starts with JSON", "{\"lr\": 0.1}\nKeyError: 'steps'\n", "unknown");
    }

    void givesItsCauseOrNamesItsFormat()
    {
        QFETCH(QString, file);
        QFETCH(QString, answer);
        const Scratch scratch;
        const Result<Report> report =
            openLogOrReport(scratch.write(u"saved"_s, file.toUtf8()), scratch.path(), Knowledge::builtIn());
        TW_VERIFY_CONTAINS(report ? report->diagnosis.causes.value(0).id : report.error().message, answer);
    }
};

TW_TEST(SavedFormatsTest)
#include "tst_saved_formats.moc"
