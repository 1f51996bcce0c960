#include "core/journal/journal.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/text_rows.h"

using namespace tw;
using namespace tw::test;

// pip and the environments are real. The packages are tiny stand-ins on a local index.
class SeveralPackagesTest : public QObject
{
    Q_OBJECT

    static FixInfo fixFor(const QString &lines)
    {
        return fixNamed(u"install-requirements"_s, {{u"requirements"_s, lines}});
    }

    /// A source archive with a backend of its own, which needs nothing from the index.
    static void publishSource(Environment &environment, const QString &name, const QString &sourceFile)
    {
        const QString wheel = name + u"-1-py3-none-any.whl"_s;
        const QByteArray backend = "import shutil\ndef build_wheel(folder, *rest, **more):\n    shutil.copy('"
                                   + wheel.toUtf8() + "', folder)\n    return '" + wheel.toUtf8() + "'\n";
        const QString top = name + u"-1/"_s;
        const Files files{
            {top + u"pyproject.toml"_s, "[build-system]\nrequires=[]\nbuild-backend='backend'\nbackend-path=['.']\n"},
            {top + u"backend.py"_s, backend},
            {top + sourceFile, {}},
            {top + wheel, wheelBytes(name, u"1"_s, {{name + u".py"_s, {}}})}};
        environment.publish(environment.wheels.write(name + u"-1.zip"_s, zipBytes(files)));
    }

private slots:
    void previews_data()
    {
        textColumns({"lines", "expected"});
        row("two", "Addict\r\n\r\nrich[jupyter] (>=13, <14)", "addict|rich[jupyter]>=13,<14|Packages");
        row("a marker", "a; os_name == 'nt'", "a; os_name == 'nt'|");
        row("a pin that moves a package", "a\nninja==1.11.1", "ninja==1.11.1, in place of version 1.13.0");
        row("one is there", "ninja>=1\na", "^a|Packages");
        row("all are there", "ninja\ntorch>=2", "already installed");
        row("another torch", "a\ntorch==1.13", "torch==1.13 is left out");
        row("only another torch", "torch==1.13", "Replacing torch is a fix of its own");
        row("torchvision goes with torch", "torchvision>=0.10", "^torchvision==0.25.0+cu128|");
        row("triton on Windows", "triton", "^triton-windows");
        row("an equivalent is there", "opencv-python\na", "^a|Packages");
        row("an address", "a\nb @ git+https://example.invalid/b.git", "b is left out");
        row("an option", "a\n--upgrade", "is not a requirement");
        row("an archive", "x.tar.gz", "is not a requirement");
        row("an endless name", QByteArray(101, 'a').constData(), "is not a requirement");
        row("a version as text", "a===1.0", "^a===1.0|");
        row("a path", "../x", "is not a requirement");
        row("two on a line", "a b", "is not a requirement");
    }

    void previews()
    {
        QFETCH(QString, lines);
        QFETCH(QString, expected);
        FixContext context = windowsContext();
        context.machine.pythons.first().packages.insert(u"opencv-python-headless"_s, u"4.10"_s);
        const Result<FixPreview> preview = previewFix(fixFor(lines), context);
        const QString shown = preview ? preview->summary + u'^' + preview->changes.join(u'|') : errorOf(preview);
        TW_VERIFY_CONTAINS(shown, expected);
    }

    void comeAsOneChangeAndNothingIsCompiled()
    {
        Environment environment;
        environment.publish(environment.wheel(u"first"_s, u"2"_s, {}, "Requires-Dist: plain\n"));
        publishSource(environment, u"plain"_s, u"tests/sample.c"_s);
        publishSource(environment, u"native"_s, u"src/kernel.cu"_s);
        const Result<FixOutcome> outcome = applyFix(fixFor(u"first>=2\nnative"_s), environment.context());
        TW_VERIFY_OK(outcome);
        TW_VERIFY_CONTAINS(outcome->message, u"Installed: first 2, plain 1. These have no wheel");
        TW_VERIFY_CONTAINS(outcome->message, u"of their own: native.");
        QVERIFY(!environment.python().packages.contains(u"native"_s));
        TW_VERIFY_OK(undoChange(outcome->changeId));
        QVERIFY(!environment.python().packages.contains(u"plain"_s));
        TW_VERIFY_CONTAINS(errorOf(applyFix(fixFor(u"first\nabsent"_s), environment.context())), u"pip failed");
    }
};

TW_TEST(SeveralPackagesTest)
#include "tst_several_packages.moc"
