#include "core/platform/files.h"
#include "core/platform/system.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace tw;
using namespace tw::test;

class FoldersTest : public QObject
{
    Q_OBJECT

private slots:
    void isMeasuredAndRemovedWhole_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("readOnly");
        QTest::newRow("a hidden file") << u".git/objects/ab"_s << false;
        QTest::newRow("a read-only file in a read-only folder") << u"objects/ab"_s << true;
        QTest::newRow("a path of over 260 characters") << (u"x"_s.repeated(60) + u'/').repeated(5) + u'f' << false;
    }

    void isMeasuredAndRemovedWhole()
    {
        QFETCH(QString, path);
        QFETCH(bool, readOnly);
        const Scratch scratch;
        const QString file = scratch.write(u"tree/"_s + path, "12345");
        if (readOnly) {
            QVERIFY(QFile::setPermissions(file, QFile::ReadOwner));
            QVERIFY(QFile::setPermissions(QFileInfo(file).path(), QFile::ReadOwner | QFile::ExeOwner));
        }
        QCOMPARE(sizeOnDisk(scratch.path(u"tree"_s)), 5);
        TW_VERIFY_OK(removePath(scratch.path(u"tree"_s)));
        QVERIFY(!QFileInfo::exists(scratch.path(u"tree"_s)));
    }

    void namesThatAreNotUtf8HideNothing()
    {
        if (onWindows)
            QSKIP("Every name on Windows fits a QString.");
        const Scratch scratch;
        const QString script = uR"(
import os
for number in range(10):
    os.makedirs(b"tree/caf\xe9%d" % number)
    for name in (b"plain%d", b"\xd6\xd0%d", b"caf\xe9%d/inner"):
        with open(b"tree/" + name % number, "w") as file:
            file.write("x")
)"_s;
        runOrAbort({.program = plainPython(), .arguments = {u"-c"_s, script}, .workingFolder = scratch.path()});
        const QString tree = scratch.path(u"tree"_s);
        QCOMPARE(filesIn(tree, u"*"_s).size(), 10);
        QCOMPARE(sizeOnDisk(tree), 30);
        TW_VERIFY_OK(removePath(tree));
        QVERIFY(!QFileInfo::exists(tree));
    }

    void linksAreNotFollowed_data()
    {
        QTest::addColumn<QString>("removed");
        QTest::newRow("inside the folder") << "tree";
        QTest::newRow("the link itself") << "tree/link.lnk";
        QTest::newRow("the link with a last slash") << "tree/link.lnk/";
    }

    void linksAreNotFollowed()
    {
        QFETCH(QString, removed);
        const Scratch scratch;
        scratch.write(u"elsewhere/kept"_s, QByteArray(100'000, 'x'));
        TW_VERIFY_OK(makeFolder(scratch.path(u"tree"_s)));
        QVERIFY(QFile::link(scratch.path(u"elsewhere"_s), scratch.path(u"tree/link.lnk"_s)));
        if (!onWindows)
            QCOMPARE(sizeOnDisk(scratch.path(u"tree"_s)), 0);
        TW_VERIFY_OK(removePath(scratch.path(removed)));
        QVERIFY(!QFileInfo(scratch.path(u"tree/link.lnk"_s)).isSymLink());
        QCOMPARE(scratch.read(u"elsewhere/kept"_s).size(), 100'000);
    }
};

TW_TEST(FoldersTest)
#include "tst_folders.moc"
