#include "core/build/builder.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/project/inspect.h"
#include "tests/support/programs.h"
#include "tests/support/text_rows.h"
#include "tests/support/zip.h"

#include <QStandardPaths>

using namespace tw;
using namespace tw::test;

/// Real ELF files, made by gcc. Each verdict is held against what the system's loader then does.
class InspectTest : public QObject
{
    Q_OBJECT

    QString compile(const QString &target, const QString &code, const QStringList &options = {}) const
    {
        const QString source = m_scratch->write(u"source.c"_s, code.toUtf8());
        valueOrAbort(makeFolder(QFileInfo(target).path()));
        runOrAbort({u"gcc"_s, QStringList{u"-shared"_s, u"-fPIC"_s, source, u"-o"_s, target} + options});
        return target;
    }

    QString library(const QString &folder, const QString &name, const QString &symbol) const
    {
        return compile(m_scratch->path(folder + u'/' + name), u"void %1(void) {}"_s.arg(symbol),
                       {u"-Wl,-soname,"_s + name});
    }

    /// demo/NAME, which calls `symbol` and looks for libraries in demo/lib. Loading it leaves a trace.
    QString module(const QString &symbol, const QStringList &libraries, const QString &name = u"_C.so"_s) const
    {
        const QString code = u"#include <stdio.h>\nvoid %1(void);\nvoid PyInit__C(void) { %1(); }\n"
                             "__attribute__((constructor)) void trace(void) { fopen(\"%2\", \"w\"); }"_s;
        writeOrAbort(inSite(u"demo/__init__.py"_s), "open(r'" + m_scratch->path(u"ran"_s).toUtf8() + "', 'w')");
        return compile(inSite(u"demo/"_s + name), code.arg(symbol, m_scratch->path(u"ran"_s)),
                       QStringList{u"-Wl,--enable-new-dtags,-rpath,$ORIGIN/lib"_s} + libraries);
    }

    QString inSite(const QString &path) const { return sitePackagesOf(m_python) + u'/' + path; }

    bool loads(const QString &file) const
    {
        return evaluate(m_python, u"import ctypes; ctypes.CDLL(r'%1'); print('loads')"_s.arg(file)) == u"loads";
    }

    Result<Inspection> inspected(const QString &target) const
    {
        return inspect(target, m_machine, Knowledge::builtIn());
    }

    static QString wordsOf(const Inspection &inspection)
    {
        const Finding first = inspection.diagnosis.causes.value(0);
        const CauseText cause = Knowledge::builtIn().describe(first, inspection.diagnosis.facts);
        return (cause.details + QStringList{first.evidence.value(0).text}).join(u' ');
    }

    std::optional<Scratch> m_scratch;
    QString m_python;
    Machine m_machine;

private slots:
    void initTestCase()
    {
        if (onWindows || QStandardPaths::findExecutable(u"gcc"_s).isEmpty())
            QSKIP("This needs gcc on Linux.");
        m_scratch.emplace();
        m_python = makeVenv(m_scratch->path(u"venv"_s));
        m_machine = valueOrAbort(detectFor(m_python, {}));
        m_machine.pythons.first().packages.insert(u"torch"_s, u"2.10.0+cu130"_s);
        m_machine.pythons.first().torch.cuda = u"13.0"_s;
    }

    void cleanup()
    {
        for (const QString &path : {inSite(u"demo"_s), m_scratch->path(u"ran"_s), m_scratch->path(u"old"_s)})
            valueOrAbort(removePath(path));
    }

    void namesWhatIsMissing_data()
    {
        // `has` is what the library defines where the module finds it; "absent" if it is not there.
        textColumns({"name", "symbol", "has", "cause", "missing", "words"});
        row("all there", "libfrob.so.1", "frob", "frob", "", "", "");
        row("another CUDA", "libcudart.so.9", "cudaFree", "absent", "dll-load-failed", "libcudart.so.9", "in none of");
        row("CUDA 11", "libcublas.so.11", "cublasFrob", "absent", "dll-load-failed", "libcublas.so.11",
            "built for CUDA 11, and your torch has CUDA 13");
        row("another torch", "libc10.so", "_ZN3c104frobEv", "other", "torch-abi-mismatch", "_ZN3c104frobEv", "_C.so");
        row("another Python", "libfrob.so.1", "PyFrob_New", "other", "wheel-not-supported", "PyFrob_New", "_C.so");
        row("a function of its own", "libfrob.so.1", "frob", "other", "undefined-symbol", "frob",
            "none of its libraries");
    }

    void namesWhatIsMissing()
    {
        QFETCH(QString, name);
        QFETCH(QString, symbol);
        QFETCH(QString, has);
        QFETCH(QString, words);
        const QString file = module(symbol, {library(u"link"_s, name, symbol)});
        if (has != u"absent")
            compile(inSite(u"demo/lib/"_s + name), u"void %1(void) {}"_s.arg(has));
        for (const QString &target : {file, u"demo"_s, u"demo._C"_s}) {
            const Result<Inspection> found = inspected(target);
            TW_VERIFY_OK(found);
            QTEST(found->diagnosis.causes.value(0).id, "cause");
            QTEST(found->missing.join(u' '), "missing");
            TW_VERIFY_CONTAINS(wordsOf(*found), words);
        }
        QVERIFY(!QFileInfo::exists(m_scratch->path(u"ran"_s)));
        QCOMPARE(loads(file), has == symbol);
    }

    void anOlderOpenMpThatComesFirstIsNamed()
    {
        const QString name = u"libiomp5.so"_s;
        const QString file = module(u"__kmpc_masked"_s, {library(u"link"_s, name, u"__kmpc_masked"_s)});
        compile(inSite(u"demo/lib/"_s + name), u"void __kmpc_masked(void) {}"_s);
        const QString old = library(u"old"_s, name, u"__kmpc_master"_s);
        QVERIFY(valueOrAbort(inspected(file)).fits());

        const ScopedVariable path("LD_LIBRARY_PATH", m_scratch->path(u"old"_s));
        const Inspection found = valueOrAbort(inspected(file));
        QCOMPARE(found.diagnosis.causes.value(0).id, u"openmp-dll-conflict");
        TW_VERIFY_CONTAINS(wordsOf(found),
                           old + u" lacks. That copy is loaded because its folder is on LD_LIBRARY_PATH"_s);
        QVERIFY(!loads(file));
    }

    void aLibrarysOwnNeedsAreFollowed()
    {
        const QString inner = library(u"link"_s, u"libinner.so"_s, u"inner"_s);
        const QString outer =
            compile(inSite(u"demo/lib/libouter.so"_s), u"void inner(void); void outer(void) { inner(); }"_s,
                    {u"-Wl,-soname,libouter.so"_s, inner});
        const Inspection found = valueOrAbort(inspected(module(u"outer"_s, {outer})));
        TW_VERIFY_CONTAINS(wordsOf(found), u"libouter.so needs libinner.so");
    }

    void aWheelIsJudgedBeforeItIsInstalled()
    {
        const QString needed = library(u"link"_s, u"libfrob.so.1"_s, u"frob"_s);
        const Files files{{u"demo/_C.so"_s, valueOrAbort(readFile(module(u"frob"_s, {needed})))}};
        const QString wheel = m_scratch->write(u"demo-1.0-py3-none-any.whl"_s, wheelBytes(u"demo"_s, u"1.0"_s, files));
        const Inspection alone = valueOrAbort(inspected(wheel));
        QCOMPARE(alone.missing, QStringList{u"libfrob.so.1"_s});
        QCOMPARE(alone.diagnosis.causes.first().subject, u"demo");

        // It would lie beside what is installed already.
        compile(inSite(u"demo/lib/libfrob.so.1"_s), u"void frob(void) {}"_s);
        QVERIFY(valueOrAbort(inspected(wheel)).fits());
    }

    void oneOfSeveralAlternativesIsEnough()
    {
        module(u"frob"_s, {library(u"link"_s, u"libfrob.so.1"_s, u"frob"_s)}, u"libops_cuda118.so"_s);
        QVERIFY(!valueOrAbort(inspected(u"demo"_s)).fits());
        module(u"abort"_s, {u"-w"_s}, u"libops_cuda130.so"_s);
        const Inspection found = valueOrAbort(inspected(u"demo"_s));
        QVERIFY(found.fits());
        TW_VERIFY_CONTAINS(textsOf(found.notes).join(u' '), u"libops_cuda118.so");
    }

    void aModuleForAnotherPythonOrADamagedOneIsNamed()
    {
        const QString file = module(u"abort"_s, {u"-w"_s}, u"_C.cpython-36m-x86_64-linux-gnu.so"_s);
        TW_VERIFY_CONTAINS(wordsOf(valueOrAbort(inspected(u"demo._C"_s))), u"another Python or system (cpython-36m)");
        const QString cut = m_scratch->write(u"cut.so"_s, valueOrAbort(readFile(file)).left(900));
        TW_VERIFY_CONTAINS(wordsOf(valueOrAbort(inspected(cut))), u"is damaged");
    }

    void badInputIsNamed_data()
    {
        textColumns({"target", "content", "message"});
        row("no such module", "frobnicator.ops", "", "neither a file, nor a module");
        row("no such file", "gone.whl", "", "not a file that can be read");
        row("a text", "notes.so", "hello", "neither a wheel nor a compiled file");
        row("a cut download", "demo-1.0-py3-none-any.whl", "PK", "is not a wheel, or is damaged");
    }

    void badInputIsNamed()
    {
        QFETCH(QString, target);
        QFETCH(QString, content);
        QFETCH(QString, message);
        const Result<Inspection> found =
            inspected(content.isEmpty() ? target : m_scratch->write(target, content.toUtf8()));
        QVERIFY(!found);
        QCOMPARE(found.error().kind, Error::Kind::BadInput);
        TW_VERIFY_CONTAINS(found.error().message, message);
    }
};

TW_TEST(InspectTest)
#include "tst_inspect.moc"
