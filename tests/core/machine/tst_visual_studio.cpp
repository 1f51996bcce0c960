#include "core/base/json.h"
#include "core/platform/files.h"
#include "tests/core/machine/stand_in_host.h"
#include "tests/support/suite.h"

using namespace tw;
using namespace tw::test;

class VisualStudioTest : public QObject
{
    Q_OBJECT

    const QString m_vswhere = u"ProgramFiles(x86)/Microsoft Visual Studio/Installer/vswhere.exe"_s;

    static Json instance(const StandInHost &pc, const QString &folder, const Json &more = Json::object())
    {
        Json json = {{"installationPath", pc.folder.path(folder).replace(u'/', u'\\')},
                     {"installationVersion", "17.14.36301.6"},
                     {"displayName", folder}};
        json.update(more);
        return json;
    }

private slots:
    void everyInstallationAndToolsetIsListed()
    {
        StandInHost pc;
        pc.addToolset(u"2022"_s, u"14.28.29910"_s, "#pragma once\n");
        pc.addToolset(u"2022"_s, u"14.29.30133"_s, "#error STL1002: expected CUDA 10.1 Update 2 or newer.\n");
        pc.addToolset(u"18"_s, u"14.51.36231"_s, "_EMIT_STL_ERROR(STL1002, \"expected CUDA 13.2 or newer.\");\n");
        pc.touch({u"2022/VC/Tools/MSVC/14.38.33130/lib/left.lib"_s, u"web/Common7/IDE/devenv.exe"_s});
        const Json answer = {instance(pc, u"gone"_s), instance(pc, u"2022"_s), instance(pc, u"web"_s),
                             instance(pc, u"18"_s, {{"isPrerelease", true}, {"isComplete", false}})};
        pc.addTool(m_vswhere, [&](const Command &command) {
            const bool showsAll = command.arguments.join(u' ').contains(u"-all -prerelease -products *");
            return exited(showsAll ? jsonBytes(answer) : "[]"_ba);
        });
        const Machine machine = pc.detect();

        QCOMPARE(each(machine.visualStudios, &VisualStudio::name).join(u' '), u"gone 2022 web 18"_s);
        TW_VERIFY_CONTAINS(machine.visualStudios[0].problem, u"does not exist");
        QVERIFY(machine.visualStudios[1].hasCpp && machine.visualStudios[1].problem.isEmpty());
        QVERIFY(!machine.visualStudios[2].hasCpp);
        QVERIFY(machine.visualStudios[3].prerelease);
        TW_VERIFY_CONTAINS(machine.visualStudios[3].problem, u"not finished");

        QStringList toolsets;
        for (const MsvcToolset &toolset : machine.msvc)
            toolsets << toolset.toolset + u'>' + toolset.minCuda.value_or(u"?"_s);
        QCOMPARE(toolsets.join(u' '), u"14.28.29910> 14.29.30133>10.1 14.38.33130>? 14.51.36231>13.2"_s);
        TW_VERIFY_CONTAINS(machine.msvc[2].problem, u"cl.exe does not exist");
        QCOMPARE(machine.msvc[3].vcvars, pc.folder.path(u"18/VC/Auxiliary/Build/vcvarsall.bat"_s));
    }

    void aCompilerAloneIsNoToolset_data()
    {
        QTest::addColumn<QString>("gone");
        QTest::newRow("no headers") << u"include"_s;
        QTest::newRow("no libraries") << u"lib"_s;
    }

    void aCompilerAloneIsNoToolset()
    {
        QFETCH(QString, gone);
        const StandInHost pc;
        pc.addToolset(u"msvc"_s, u"14.44.35207"_s);
        const auto problem = [&] { return pc.detect({.msvcFolders = {pc.folder.path(u"msvc"_s)}}).msvc[0].problem; };
        QCOMPARE(problem(), QString());
        const QString folder = pc.folder.path(u"msvc/VC/Tools/MSVC/14.44.35207/"_s + gone);
        TW_VERIFY_OK(removePath(folder));
        TW_VERIFY_CONTAINS(problem(), nativePath(folder));
    }

    void theProductIsKnownInAnyLanguage()
    {
        StandInHost pc;
        const Json tools = instance(pc, u"生成工具"_s, {{"productId", "Microsoft.VisualStudio.Product.BuildTools"}});
        pc.addTool(m_vswhere, answering(jsonBytes(Json::array({tools}))));
        QCOMPARE(each(pc.detect().visualStudios, &VisualStudio::product), QStringList{u"BuildTools"_s});
    }

    void stateFilesStandInForVswhere_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<qsizetype>("problems");
        QTest::newRow("missing") << QByteArray() << qsizetype(1);
        QTest::newRow("finds nothing") << "[]"_ba << qsizetype(1);
        QTest::newRow("prints no JSON") << "Error 0x57"_ba << qsizetype(2);
    }

    void stateFilesStandInForVswhere()
    {
        QFETCH(QByteArray, answer);
        StandInHost pc;
        if (!answer.isNull())
            pc.addTool(m_vswhere, answering(answer));
        pc.addToolset(u"D/Tools"_s, u"14.16.27023"_s);
        const QString states = u"ProgramData/Microsoft/VisualStudio/Packages/_Instances/"_s;
        const Json product = {{"product", {{"id", "Microsoft.VisualStudio.Product.BuildTools"}}},
                              {"catalogInfo", {{"productLineVersion", "2017"}}}};
        pc.folder.write(states + u"a/state.json"_s, "{\"installationPa");
        pc.folder.write(states + u"b/state.json"_s, "\xef\xbb\xbf" + jsonBytes(instance(pc, u"D/Tools"_s, product)));
        const Machine machine = pc.detect();
        QCOMPARE(each(machine.visualStudios, &VisualStudio::name), QStringList{u"Visual Studio BuildTools 2017"_s});
        QCOMPARE(each(machine.msvc, &MsvcToolset::toolset), QStringList{u"14.16.27023"_s});
        QTEST(machine.problems.size(), "problems");
    }

    void portableToolchain_data()
    {
        QTest::addColumn<QString>("pointed");
        QTest::newRow("its top") << u"msvc"_s;
        QTest::newRow("its compiler") << u"msvc/VC/Tools/MSVC/14.44.35207/bin/Hostx64/x64/cl.exe"_s;
    }

    void portableToolchain()
    {
        QFETCH(QString, pointed);
        StandInHost pc;
        pc.addToolset(u"msvc"_s, u"14.44.35207"_s);
        pc.addSdk(u"msvc/Windows Kits/10"_s, u"10.0.26100.0"_s);
        const Machine machine = pc.detect({.msvcFolders = {pc.folder.path(u"wrong"_s), pc.folder.path(pointed)}});
        QCOMPARE(each(machine.msvc, &MsvcToolset::installation), QStringList{pc.folder.path(u"msvc"_s)});
        QCOMPARE(machine.msvc[0].vcvars, QString());
        QCOMPARE(machine.msvc[0].sdkFolder, pc.folder.path(u"msvc/Windows Kits/10"_s));
        QCOMPARE(machine.msvc[0].sdkVersion, u"10.0.26100.0"_s);
        QCOMPARE(machine.windowsSdks, QStringList{u"10.0.26100.0"_s});
        TW_VERIFY_CONTAINS(machine.problems.join(u' '), u"no MSVC compiler");
    }

    void onlyWholeSdksCountNewestFirst()
    {
        StandInHost pc;
        pc.setRegistry(u"HKLM/SOFTWARE/WOW6432Node/Microsoft/Windows Kits/Installed Roots/KitsRoot10"_s,
                       pc.folder.path(u"D/Kits"_s) + u'\\');
        pc.addSdk(u"D/Kits"_s, u"10.0.19041.0"_s);
        pc.addSdk(u"ProgramFiles(x86)/Windows Kits/10"_s, u"10.0.22621.0"_s);
        pc.touch({u"D/Kits/Include/10.0.10240.0/ucrt/stdio.h"_s});
        QCOMPARE(pc.detect().windowsSdks, (QStringList{u"10.0.22621.0"_s, u"10.0.19041.0"_s}));
    }

    void systemSettings()
    {
        StandInHost pc;
        QCOMPARE(pc.detect().longPaths, std::optional(false));
        pc.setRegistry(u"HKLM/SYSTEM/CurrentControlSet/Control/FileSystem/LongPathsEnabled"_s, u"1"_s);
        pc.setRegistry(u"HKLM/SYSTEM/CurrentControlSet/Control/Nls/CodePage/OEMCP"_s, u"936"_s);
        const QString git = pc.addTool(u"ProgramFiles/Git/cmd/git.exe"_s, hanging());
        const Machine machine = pc.detect();
        QCOMPARE(machine.longPaths, std::optional(true));
        QCOMPARE(machine.codePage, 936);
        QCOMPARE(machine.git, git);
        QVERIFY(machine.cores > 0 && machine.memoryGiB > 0 && machine.freeMemoryGiB <= machine.memoryGiB);
    }
};

TW_TEST(VisualStudioTest)
#include "tst_visual_studio.moc"
