#include "core/journal/journal.h"
#include "core/packages/packages.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDir>

using namespace tw;
using namespace tw::test;

/// The old copies are laid out by hand, as setuptools did it before version 80. pip and Python are real.
class OldCopiesTest : public QObject
{
    Q_OBJECT

    static constexpr const char *oldMetadata = "Metadata-Version: 2.1\nName: my-demo\nVersion: 0.5\n";

    /// In the old version `ops` is a package, which Python prefers to the new version's module.
    static Files oldCode(const QString &folder)
    {
        return {{folder + u"my_demo/__init__.py"_s, {}},
                {folder + u"my_demo/dropped.py"_s, {}},
                {folder + u"my_demo/ops/__init__.py"_s, "age = 'old'\n"}};
    }

    static Files with(Files files, const Files &more)
    {
        files.insert(more);
        return files;
    }

    /// Paths are relative to site-packages. In a path or a content, SOURCE stands for the user's own folder.
    static void layOut(const Environment &environment, const Files &files)
    {
        const QDir site(environment.python().sitePackages);
        // A relative path is plain ASCII, which a .pth file can hold in every locale.
        const QString source = environment.scratch.path(u"source"_s);
        for (const auto &[path, content] : files.asKeyValueRange()) {
            writeOrAbort(site.absoluteFilePath(QString(path).replace(u"SOURCE"_s, source)),
                         QByteArray(content).replace("SOURCE", site.relativeFilePath(source).toUtf8()));
        }
    }

    static Result<QString> installNew(const Environment &environment, const Files &files)
    {
        return installWheels(
            {.python = environment.python(), .wheels = {environment.wheel(u"my_demo"_s, u"2.0"_s, files)}});
    }

private slots:
    void replacesEveryForm_data()
    {
        QTest::addColumn<Files>("old");
        const QString egg = u"my_demo-0.5-py3.11.egg"_s;
        const QString info = u"my_demo-0.5-py3.11.egg-info"_s;
        const Files eggFile{{u"easy-install.pth"_s, "./other.egg\n./" + egg.toUtf8() + '\n'}};
        const Files source = with(oldCode(u"SOURCE/"_s), {{u"SOURCE/my_demo.egg-info/PKG-INFO"_s, oldMetadata}});
        QTest::newRow("an egg") << with(with(oldCode(egg + u'/'), eggFile),
                                        {{egg + u"/EGG-INFO/PKG-INFO"_s, oldMetadata}});
        QTest::newRow("a zipped egg") << with(
            eggFile, {{egg, zipBytes(with(oldCode({}), {{u"EGG-INFO/PKG-INFO"_s, oldMetadata}}))}});
        QTest::newRow("setup.py develop") << with(
            source, {{u"my-demo.egg-link"_s, "SOURCE\n."}, {u"easy-install.pth"_s, "./other.egg\r\nSOURCE\r\n"}});
        QTest::newRow("an editable wheel")
            << with(source, {{u"__editable__.my_demo-0.5.pth"_s, "SOURCE\n"},
                             {u"my_demo-0.5.dist-info/METADATA"_s, oldMetadata},
                             {u"my_demo-0.5.dist-info/RECORD"_s, "__editable__.my_demo-0.5.pth,,\n"}});
        QTest::newRow("egg-info that names its packages")
            << with(oldCode({}), {{info + u"/PKG-INFO"_s, oldMetadata},
                                  {info + u"/top_level.txt"_s, "my_demo\nmy_demo_native\n..\n"},
                                  {u"my_demo_native.cp311-win_amd64.pyd"_s, {}}});
        QTest::newRow("distutils' single file") << with(oldCode({}), {{info, oldMetadata}});
        const QByteArray record = "my_demo/__init__.py,,\nmy_demo/dropped.py,,\nmy_demo/ops/__init__.py,,\n";
        QTest::newRow("a wheel beside pip's leftover")
            << with(oldCode({}), {{u"my_demo-0.5.dist-info/METADATA"_s, oldMetadata},
                                  {u"my_demo-0.5.dist-info/RECORD"_s, record},
                                  {u"~y_demo-0.5.dist-info/RECORD"_s, record}});
        QTest::newRow("dist-info without RECORD")
            << with(oldCode({}), {{u"my_demo-0.5.dist-info/METADATA"_s, oldMetadata}});
    }

    void replacesEveryForm()
    {
        QFETCH(Files, old);
        const Environment environment;
        layOut(environment, old);
        const QString age = u"import sys; sys.dont_write_bytecode = True; import my_demo.ops; print(my_demo.ops.age)"_s;
        QCOMPARE(environment.run(age), u"old"_s);
        const Files before = snapshot(environment.scratch.path());
        const Files source = snapshot(environment.scratch.path(u"source"_s));

        TW_VERIFY_OK(installNew(environment, {{u"my_demo/ops.py"_s, "age = 'new'\n"}}));
        QCOMPARE(environment.run(age), u"new"_s);
        const QDir site(environment.python().sitePackages);
        QCOMPARE(site.entryList({u"*my?demo*"_s}), (QStringList{u"my_demo"_s, u"my_demo-2.0.dist-info"_s}));
        QVERIFY(!site.exists(u"my_demo/dropped.py"_s));
        if (old.contains(u"easy-install.pth"_s))
            QCOMPARE(valueOrAbort(readFile(site.filePath(u"easy-install.pth"_s))).trimmed(), "./other.egg");
        QCOMPARE(firstDifference(snapshot(environment.scratch.path(u"source"_s)), source), QString());
        QCOMPARE(listChanges().changes.first().replaced, (Facts{{u"my-demo"_s, u"0.5"_s}}));

        TW_VERIFY_OK(undoChange({}));
        QCOMPARE(firstDifference(snapshot(environment.scratch.path()), before), QString());
    }

    void tritonWindowsReplacesAnOldTriton()
    {
        const Environment environment;
        const auto install = [&](const QString &name, const QString &module) {
            const QString wheel = environment.wheel(name, u"2.0"_s, {{u"triton/__init__.py"_s, {}}, {module, {}}});
            return installWheels({.python = environment.python(), .wheels = {wheel}});
        };
        TW_VERIFY_OK(install(u"triton"_s, u"triton/old.py"_s));
        const QDir site(environment.python().sitePackages);
        const Files before = snapshot(site.path());
        TW_VERIFY_OK(install(u"triton_windows"_s, u"triton/new.py"_s));
        QCOMPARE(site.entryList({u"triton*-info"_s}), QStringList{u"triton_windows-2.0.dist-info"_s});
        QCOMPARE(QDir(site.filePath(u"triton"_s)).entryList(QDir::Files), (QStringList{u"__init__.py"_s, u"new.py"_s}));
        TW_VERIFY_OK(undoChange({}));
        QCOMPARE(firstDifference(snapshot(site.path()), before), QString());
    }

    void removesAnEggsLaunchers()
    {
        const Environment environment;
        const QString launcher = environment.python().scriptsFolder + u"/demo-tool"_s;
        const QString stranger = environment.python().scriptsFolder + u"/plugin"_s;
        layOut(environment, {{u"my_demo-0.5.egg/EGG-INFO/entry_points.txt"_s,
                              "[console_scripts]\ndemo-tool = my_demo:main\n\n[host.plugins]\nplugin = my_demo\n"},
                             {launcher, {}},
                             {stranger, {}}});
        TW_VERIFY_OK(installNew(environment, {}));
        QVERIFY(!QFile::exists(launcher));
        QVERIFY(QFile::exists(stranger));
    }

    void keepsWhatOthersHaveInANamespace_data()
    {
        QTest::addColumn<Files>("layout");
        const Files code{{u"ns/mine/__init__.py"_s, {}}, {u"ns/mine/dropped.py"_s, {}}, {u"ns/theirs.py"_s, {}}};
        const Files unlisted = with(code, {{u"my_demo-0.5.egg-info/top_level.txt"_s, "ns\n"}});
        const Files initFile{{u"ns/__init__.py"_s, {}}};
        const Files theirList{{u"theirs-1.dist-info/RECORD"_s, "ns/__init__.py,,\nns/theirs.py,,\n"}};
        QTest::newRow("a namespace without __init__.py") << unlisted;
        QTest::newRow("the other lists its files") << with(with(unlisted, initFile), theirList);
        QTest::newRow("neither lists its files")
            << with(with(unlisted, initFile), {{u"theirs-1.egg-info/top_level.txt"_s, "ns\n"}});
        QTest::newRow("a declared namespace")
            << with(with(unlisted, initFile), {{u"my_demo-0.5.egg-info/namespace_packages.txt"_s, "ns\n"}});
        QTest::newRow("both list __init__.py")
            << with(with(with(code, initFile), theirList),
                    {{u"my_demo-0.5.dist-info/RECORD"_s, "ns/__init__.py,,\nns/mine/dropped.py,,\n"}});
    }

    void keepsWhatOthersHaveInANamespace()
    {
        QFETCH(Files, layout);
        const Environment environment;
        layOut(environment, layout);
        TW_VERIFY_OK(installNew(environment, {{u"ns/mine/__init__.py"_s, "new = True\n"}}));
        const QDir site(environment.python().sitePackages);
        QVERIFY(!site.exists(u"ns/mine/dropped.py"_s));
        QVERIFY(site.exists(u"ns/theirs.py"_s));
        QCOMPARE(site.exists(u"ns/__init__.py"_s), layout.contains(u"ns/__init__.py"_s));
    }

    void keepsAFolderThatAnotherProjectIsDevelopedIn()
    {
        const Environment environment;
        layOut(environment, {{u"my-demo.egg-link"_s, "SOURCE\n."},
                             {u"theirs.egg-link"_s, "SOURCE\n."},
                             {u"SOURCE/theirs.py"_s, {}},
                             {u"easy-install.pth"_s, "SOURCE\n"}});
        TW_VERIFY_OK(installNew(environment, {}));
        QCOMPARE(environment.run(u"import theirs, my_demo; print(my_demo.version)"_s), u"2.0"_s);
    }

    void neverWritesThroughALinkToTheSource()
    {
        if (onWindows)
            QSKIP("This needs symbolic links.");
        const Environment environment;
        layOut(environment, with(oldCode(u"SOURCE/"_s), {{u"my_demo-0.5.egg-info/top_level.txt"_s, "my_demo\n"}}));
        QVERIFY(QFile::link(environment.scratch.path(u"source/my_demo"_s),
                            environment.python().sitePackages + u"/my_demo"_s));
        const Files before = snapshot(environment.scratch.path());
        TW_VERIFY_CONTAINS(errorOf(installNew(environment, {})), u"is a link to another folder"_s);
        QCOMPARE(firstDifference(snapshot(environment.scratch.path()), before), QString());
    }

    void tellsACheckoutFromAMovedPackage_data()
    {
        QTest::addColumn<QString>("linked");
        QTest::addColumn<Files>("edits");
        QTest::addColumn<bool>("refused");
        const QString package = u"my_demo"_s;
        QTest::newRow("only moved") << package << Files{{u"SOURCE/__pycache__/x.cpython-311.pyc"_s, {}}} << false;
        QTest::newRow("an edited file") << package << Files{{u"SOURCE/ops/__init__.py"_s, "mine"}} << true;
        QTest::newRow("an added file") << package << Files{{u"SOURCE/mine.py"_s, {}}} << true;
        QTest::newRow("a link further down") << u"my_demo/ops"_s << Files{{u"SOURCE/__init__.py"_s, "mine"}} << true;
    }

    void tellsACheckoutFromAMovedPackage()
    {
        if (onWindows)
            QSKIP("This needs symbolic links.");
        QFETCH(QString, linked);
        QFETCH(Files, edits);
        QFETCH(bool, refused);
        const Environment environment;
        QByteArray record;
        const Files code = oldCode({});
        for (const auto &[path, content] : code.asKeyValueRange()) {
            const QByteArray hash = QCryptographicHash::hash(content, QCryptographicHash::Sha256)
                                        .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
            record += path.toUtf8() + ",sha256=" + hash + ",\n";
        }
        layOut(environment, with(code, {{u"my_demo-0.5.dist-info/RECORD"_s, record}}));
        const QString link = environment.python().sitePackages + u'/' + linked;
        const QString source = environment.scratch.path(u"source"_s);
        QVERIFY(QDir().rename(link, source) && QFile::link(source, link));
        layOut(environment, edits);
        const Files before = snapshot(environment.scratch.path());
        const Result<QString> installed = installNew(environment, {});
        if (refused) {
            TW_VERIFY_CONTAINS(errorOf(installed), u"is a link to another folder"_s);
            QCOMPARE(firstDifference(snapshot(environment.scratch.path()), before), QString());
        } else {
            TW_VERIFY_OK(installed);
            QCOMPARE(environment.run(u"import my_demo; print(my_demo.version)"_s), u"2.0"_s);
        }
    }
};

TW_TEST(OldCopiesTest)
#include "tst_old_copies.moc"
