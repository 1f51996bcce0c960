#include "core/fix/visual_studio_installer.h"
#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "tests/core/fix/fixture.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class VisualStudioTest : public QObject
{
    Q_OBJECT

    /// CUDA 12.1 beside MSVC 14.44, which it refuses, and a stand-in for Microsoft's installer.
    struct Setup
    {
        explicit Setup(const QByteArray &behaviour)
        {
            writeOrAbort(folder + u"/exit-code"_s, behaviour);
            QFile::copy(builtProgram(u"stand-in-vs-installer"_s), folder + u"/setup.exe"_s);
            context.machine.visualStudios.first().installation = studio.path();
            context.machine.cuda = {{u"12.1"_s, u"C:/CUDA/v12.1"_s}};
            context.machine.pythons.first().packages[u"torch"_s] = u"2.5.1+cu121"_s;
            context.machine.pythons.first().torch.cuda = u"12.1"_s;
        }

        FreshHome home;
        Scratch studio;
        QTemporaryDir programs;
        ScopedVariable variable{"ProgramFiles(x86)", programs.path()};
        // On Windows the copy of the stand-in finds Qt's libraries only this way.
        ScopedVariable path{"PATH", nativePath(QCoreApplication::applicationDirPath()) + QDir::listSeparator()
                                        + qEnvironmentVariable("PATH")};
        QString folder = programs.filePath(u"Microsoft Visual Studio/Installer"_s);
        FixContext context = windowsContext();
    };

private slots:
    void asksForTheExactComponents_data()
    {
        QTest::addColumn<QString>("arguments");
        const QString add = u"modify|--installPath|%1|--add|Microsoft.VisualStudio."_s;
        QTest::newRow("install-older-toolset") << add + u"Component.VC.14.39.17.9.x86.x64"_s;
        QTest::newRow("install-cpp-workload") << add + u"Workload.VCTools|--includeRecommended"_s;
        QTest::newRow("install-windows-sdk") << add + u"Component.Windows11SDK.22621"_s;
        QTest::newRow("install-newer-toolset") << "update|--installPath|%1";
    }

    void asksForTheExactComponents()
    {
        QFETCH(QString, arguments);
        const Setup setup("0");
        const Result<FixOutcome> outcome =
            applyFix(fixNamed(QString::fromLatin1(QTest::currentDataTag())), setup.context);
        TW_VERIFY_OK(outcome);
        QCOMPARE(QString::fromUtf8(readFile(setup.folder + u"/arguments"_s).valueOr({})),
                 arguments.arg(nativePath(setup.studio.path())) + u"|--passive|--norestart"_s);
        QVERIFY(!listChanges().changes.value(0).undoable);
        TW_VERIFY_CONTAINS(errorOf(undoChange(outcome->changeId)), u"cannot be undone"_s);
    }

    void updatesOnlyWhatCanGetANewerToolset_data()
    {
        QTest::addColumn<QString>("studio");
        QTest::addColumn<QString>("present");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("2019 cannot get what is wanted") << "16.9"
                                                        << "14.28"
                                                        << "14.44"
                                                        << "Build Tools for C++";
        QTest::newRow("2019 has its last already") << "16.11"
                                                   << "14.29"
                                                   << ""
                                                   << "Build Tools for C++";
        QTest::newRow("2017's last is too old") << "15.7"
                                                << "14.14"
                                                << ""
                                                << "Build Tools for C++";
        QTest::newRow("2019's last will do") << "16.9"
                                             << "14.28"
                                             << "14.29"
                                             << " update ";
        QTest::newRow("an early 2022") << "17.2"
                                       << "14.29"
                                       << "14.44"
                                       << " update ";
        QTest::newRow("2022 with only 2019's toolset") << "17.14"
                                                       << "14.29"
                                                       << "14.44"
                                                       << "Component.VC.14.44";
    }

    void updatesOnlyWhatCanGetANewerToolset()
    {
        QFETCH(QString, studio);
        QFETCH(QString, present);
        QFETCH(QString, wanted);
        QFETCH(QString, outcome);
        Setup setup("0");
        setup.context.machine.visualStudios.first().version = studio;
        setup.context.machine.msvc = {{.toolset = present + u".1"_s, .installation = setup.studio.path()}};
        const Result<FixPreview> preview =
            previewFix(fixNamed(u"install-newer-toolset"_s, {{u"toolset"_s, wanted}}), setup.context);
        TW_VERIFY_CONTAINS(preview ? preview->changes.join(u' ') : errorOf(preview), outcome);
    }

    void theProductChoosesTheWorkload_data()
    {
        QTest::addColumn<QString>("product");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("workload");
        QTest::newRow("Build Tools in Chinese") << "BuildTools" << u"Visual Studio 生成工具 2022"_s << "VCTools";
        QTest::newRow("a misleading name") << "Community"
                                           << "Community (my build tools, BuildTools)"
                                           << "NativeDesktop";
    }

    void theProductChoosesTheWorkload()
    {
        QFETCH(QString, product);
        QFETCH(QString, name);
        QFETCH(QString, workload);
        Setup setup("0");
        setup.context.machine.visualStudios.first().product = product;
        setup.context.machine.visualStudios.first().name = name;
        const Result<FixPreview> preview = previewFix(fixNamed(u"install-cpp-workload"_s), setup.context);
        TW_VERIFY_OK(preview);
        TW_VERIFY_CONTAINS(preview->changes.join(u' '), u"Workload."_s + workload);
    }

    void noticesARetiredComponent()
    {
        const Setup setup("does nothing");
        TW_VERIFY_CONTAINS(errorOf(applyFix(fixNamed(u"install-older-toolset"_s), setup.context)), u"still missing"_s);
    }

    void failureIsNoChange()
    {
        const Setup setup("87");
        TW_VERIFY_CONTAINS(errorOf(applyFix(fixNamed(u"install-windows-sdk"_s), setup.context)), u"exit code 87"_s);
        QVERIFY(listChanges().changes.isEmpty());
    }

    void needsAVisualStudio()
    {
        Setup setup("0");
        setup.context.machine.visualStudios.clear();
        TW_VERIFY_CONTAINS(errorOf(previewFix(fixNamed(u"install-cpp-workload"_s), setup.context)), u"Build Tools"_s);
    }

    // Linux keeps only the last byte of an exit code, so these do not go through the stand-in.
    void understandsExitCodes()
    {
        TW_VERIFY_CONTAINS(judgeInstallerExit(3010).valueOr({}).text(), u"Restart Windows"_s);
        QCOMPARE(judgeInstallerExit(1602).error().kind, Error::Kind::Cancelled);
        TW_VERIFY_CONTAINS(errorOf(judgeInstallerExit(1618)), u"Another installation"_s);
        TW_VERIFY_CONTAINS(errorOf(judgeInstallerExit(8006)), u"in use"_s);
    }
};

TW_TEST(VisualStudioTest)
#include "tst_visual_studio.moc"
