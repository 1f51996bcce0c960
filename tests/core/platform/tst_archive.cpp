#include "core/platform/archive.h"
#include "core/platform/process.h"
#include "core/platform/system.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/zip.h"

using namespace tw;
using namespace tw::test;

class ArchiveTest : public QObject
{
    Q_OBJECT

    /// A compressed tar of top/file and of top/link, a symbolic link to `target`.
    static QByteArray tarWithLink(const QString &target)
    {
        const QString script = uR"(
import io, sys, tarfile
with tarfile.open(fileobj=sys.stdout.buffer, mode="w|gz") as tar:
    link, file = tarfile.TarInfo("top/link"), tarfile.TarInfo("top/file")
    link.type, link.linkname, file.size = tarfile.SYMTYPE, sys.argv[1], 4
    tar.addfile(link)
    tar.addfile(file, io.BytesIO(b"text"))
)"_s;
        return runProcess({plainPython(), {u"-c"_s, script, target}}).output;
    }

    static QByteArray tarWithLatin1Top()
    {
        const QString script = uR"(
import io, sys, tarfile
with tarfile.open(fileobj=sys.stdout.buffer, mode="w|", format=tarfile.GNU_FORMAT, encoding="latin-1") as tar:
    file = tarfile.TarInfo("caf\xe9/file")
    file.size = 4
    tar.addfile(file, io.BytesIO(b"text"))
)"_s;
        return runProcess({.program = plainPython(), .arguments = {u"-c"_s, script}}).output;
    }

    static Status unpack(const Scratch &scratch, const QByteArray &bytes, bool strip)
    {
        return extractArchive(plainPython(), scratch.write(u"in"_s, bytes), scratch.path(u"out"_s), strip, {});
    }

private slots:
    void unpacks_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("strip");
        QTest::addColumn<QString>("file");
        const QByteArray one = zipBytes({{u"top/源/file"_s, "text"}});
        QTest::newRow("as it is") << one << false << u"top/源/file"_s;
        QTest::newRow("without its top folder") << one << true << u"源/file"_s;
        QTest::newRow("no single top folder")
            << zipBytes({{u"top/file"_s, "text"}, {u"a"_s, {}}}) << true << "top/file";
        // A name on Windows is never bytes.
        if (!onWindows)
            QTest::newRow("a top folder whose name is not UTF-8") << tarWithLatin1Top() << true << "file";
        QTest::newRow("backslashes") << zipBytes({{u"top\\file"_s, "text"}}) << true << "file";
        QTest::newRow("a link becomes a copy") << tarWithLink(u"../top/file"_s) << true << "link";
        QTest::newRow("a link in a circle") << tarWithLink(u"."_s) << true << "file";
    }

    void unpacks()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(bool, strip);
        QFETCH(QString, file);
        const Scratch scratch;
        TW_VERIFY_OK(unpack(scratch, bytes, strip));
        QCOMPARE(scratch.read(u"out/"_s + file), "text");
        QVERIFY(!QFile::exists(scratch.path(u"out.part"_s)));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto with = [](const QString &name) { return zipBytes({{u"+first"_s, "text"}, {name, "more"}}); };
        QTest::newRow("..") << with(u"a/../../escaped"_s) << "leads outside";
        QTest::newRow(".. with backslashes") << with(u"..\\escaped"_s) << "leads outside";
        QTest::newRow("an absolute path") << with(QDir::tempPath() + u"/torchwright-escaped"_s) << "leads outside";
        QTest::newRow("a link upwards") << tarWithLink(u"../../in"_s) << "leads outside";
        QTest::newRow("cut off") << with(u"b"_s).chopped(30) << "damaged";
        QTest::newRow("a changed byte") << with(u"b"_s).replace("more", "mere") << "damaged";
        QTest::newRow("a web page") << QByteArray("<html>Not found</html>") << "not a zip or tar";
        QTest::newRow("zeros") << QByteArray(20'000, '\0') << "damaged";
    }

    void refuses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const Scratch scratch;
        const Status status = unpack(scratch, bytes, false);
        QVERIFY(!status);
        TW_VERIFY_CONTAINS(status.error().text(), message);
        QCOMPARE(QDir(scratch.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{u"in"_s});
    }

    void knowsArchivesByName()
    {
        QVERIFY(isArchiveName(u"vision-0.25.0.tar.gz"_s));
        QVERIFY(isArchiveName(u"MAIN.ZIP"_s));
        QVERIFY(!isArchiveName(u"zip.py"_s));
    }
};

TW_TEST(ArchiveTest)
#include "tst_archive.moc"
