#include "core/build/builder.h"
#include "core/build/offers.h"
#include "core/diagnosis/diagnoser.h"
#include "core/platform/files.h"
#include "tests/msvc/provocation.h"
#include "tests/support/suite.h"

#include <QFileInfo>

namespace tw::test {
namespace {

void addCases(const QString &group)
{
    QTest::addColumn<QString>("name");
    for (const QString &file : filesIn(sourcePath(u"tests/msvc/cases/"_s + group), u"*.json"_s)) {
        const QString name = QFileInfo(file).completeBaseName();
        QTest::newRow(qPrintable(name)) << group + u'/' + name;
    }
}

/// The ids of the first cause's fixes, in the order of its card.
QStringList offeredFixes(const Diagnosis &diagnosis, const FixContext &context)
{
    QStringList ids;
    for (const FixOffer &offer : offerFixes(diagnosis.causes.first(), diagnosis.facts, context, Knowledge::load()))
        ids << offer.fix.id;
    return ids;
}

/// A success is a module that was compiled, installed and imported. Afterwards the ground is as it was.
void verifyBuilt(const CliRun &build)
{
    TW_VERIFY_EXIT(build, 0);
    QCOMPARE(build.at("/wheelOrigin"), u"built");
    QCOMPARE(build.at("/proof"), u"imported");
    QVERIFY(GroundUser::undoEverything() > 0);
}

void curePastedLog(const Provocation &provocation)
{
    const QString log = provocation.failInTerminal();
    QVERIFY2(!log.isEmpty(), "pip did not fail.");
    keepLog(log, QString::fromUtf8(QTest::currentDataTag()));
    const CliRun diagnosed = runCli({u"diagnose"_s, log, u"--python"_s, provocation.python(), u"--json"_s});
    QVERIFY2(diagnosed.at("/causes/0/id") == provocation.fields().string("cause"), diagnosed.all());

    const QString fix = provocation.fields().strings("fixes").first();
    const FixContext context{.machine = valueOrAbort(detectFor(provocation.python()))};
    const Diagnosis diagnosis = valueOrAbort(diagnoseFile(log, Knowledge::load(), machineFacts(context.machine)));
    QCOMPARE(offeredFixes(diagnosis, context).first(), fix);
    // The toolkit and the architecture are left to the fix.
    verifyBuilt(
        runCli({u"build"_s, provocation.folder(), u"--python"_s, provocation.python(), u"--fix"_s, fix, u"--json"_s}));
}

void cureOwnBuild(const Provocation &provocation)
{
    const JsonReader fields = provocation.fields();
    const QStringList bare{u"--no-precautions"_s};
    const CliRun failed = provocation.run(u"build"_s, bare);
    TW_VERIFY_EXIT(failed, 1);
    keepLog(failed.at("/log"), QString::fromUtf8(QTest::currentDataTag()));
    QVERIFY2(failed.at("/causes/0/id") == fields.string("cause"), failed.all());

    const QStringList fixes = fields.strings("fixes");
    const BuildRecord record = valueOrAbort(loadBuild(failed.at("/id")));
    QCOMPARE(offeredFixes(record.diagnosis(), fixContextOf(record)).mid(0, fixes.size()), fixes);
    if (fields.has("byHand")) {
        provocation.editByHand();
        return verifyBuilt(provocation.run(u"build"_s, bare));
    }
    // Only the first goes on from the failed build. Each of the others starts from the same broken state.
    QStringList resume{u"--resume"_s, record.id};
    for (const QString &fix : fixes) {
        verifyBuilt(provocation.run(u"build"_s, bare + std::exchange(resume, {}) + QStringList{u"--fix"_s, fix}));
        if (QTest::currentTestFailed())
            QFAIL(qPrintable(fix + u" is no cure."_s));
    }
}

/// The files that a fix may patch.
QByteArrayList torchFiles(const Provocation &provocation)
{
    const QString torch = QFileInfo(provocation.python()).path() + u"/Lib/site-packages/torch/"_s;
    QByteArrayList files;
    for (const QString &file : {u"include/c10/cuda/CUDACachingAllocator.h"_s,
                                u"include/torch/csrc/dynamo/compiled_autograd.h"_s, u"utils/cpp_extension.py"_s})
        files << valueOrAbort(readFile(torch + file));
    return files;
}

void provokeAndCure()
{
    QFETCH(QString, name);
    const Provocation provocation(name);
    const QByteArrayList before = torchFiles(provocation);
    if (provocation.fields().has("terminal"))
        curePastedLog(provocation);
    else
        cureOwnBuild(provocation);
    if (QTest::currentTestFailed())
        return;
    QVERIFY2(torchFiles(provocation) == before, "Undo did not restore torch.");
    if (provocation.fields().boolean("precaution"))
        verifyBuilt(provocation.run(u"build"_s, {u"--from-source"_s}));
}

} // namespace

/// Each case fails with the real tools, gets its cause, and builds after that cause's first fix.
class CausesTest : public QObject
{
    Q_OBJECT

private slots:
    void quickCases_data() { addCases(u"quick"_s); }
    void quickCases() { provokeAndCure(); }

    void longCases_data() { addCases(u"long"_s); }
    void longCases() { provokeAndCure(); }

    void chineseCases_data() { addCases(u"chinese"_s); }
    void chineseCases()
    {
        if (valueOrAbort(detectFor(pythonWithTorch(u"2.10"_s))).codePage != 936)
            QSKIP("These need a Windows whose code page is 936.");
        provokeAndCure();
    }
};

TW_TEST(CausesTest)

} // namespace tw::test

#include "tst_causes.moc"
