#include "core/build/record.h"
#include "core/journal/disk_view.h"
#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "core/store/store.h"
#include "core/store/tools_folder.h"
#include "tests/app/gui-support/driver.h"
#include "tests/bare-pc/bare_pc.h"
#include "tests/support/programs.h"

#include <QDir>

using namespace tw;
using namespace tw::test;

/// From a PC without tools to an extension that imports, in the real window.
class BarePcTest : public QObject
{
    Q_OBJECT

    static QStringList installedTools() { return QDir(toolsFolder()).entryList(QDir::Dirs | QDir::NoDotAndDotDot); }

    /// An embedded Python caches the modules that it loads as it starts, whatever its variables say.
    static QStringList filesApartFromCaches(const QString &folder)
    {
        QStringList files = filesUnder(folder);
        files.removeIf([](const QString &file) { return file.endsWith(u".pyc") && !file.contains(u"toolkit_demo"); });
        return files;
    }

    static void undoEverything(Driver &user)
    {
        TW_STEP(user, click(u"goChanges"_s));
        TW_STEP(user, find(u"undo"_s));
        user.screenshot(u"tools-changes"_s);
        // The package, and then all the tools.
        for (const QString &button : {u"undo"_s, BarePc::lackedTools().size() > 1 ? u"undoGroup"_s : u"undo"_s}) {
            TW_STEP(user, click(button));
            TW_STEP(user, click(u"yes"_s));
            TW_STEP(user, find(u"changesPage"_s));
        }
    }

private slots:
    void sixClicksToAnExtensionThatImports()
    {
        const BarePc pc;
        const QString prefix = evaluate(pc.python(), u"import sys; print(sys.prefix)"_s);
        const QStringList filesBefore = filesApartFromCaches(pathFromUser(prefix));
        const ScopedVariable architectures("TORCH_CUDA_ARCH_LIST", u"8.6"_s);
        Driver user(settingsFor(pc.python()));
        pc.prepareDataFolder();
        user.restart();
        user.setPatience(std::chrono::minutes(20));
        TW_STEP(user, click(u"build"_s));
        TW_STEP(user, type(u"source"_s, nativePath(sourcePath(u"tests/bare-pc/extension"_s))));

        for (const QString &button : {u"next"_s, u"next"_s, u"getTools"_s, u"licence"_s, u"agree"_s, u"next"_s}) {
            TW_STEP(user, find(button));
            if (button == u"getTools" || button == u"agree")
                user.screenshot(u"tools-"_s + button.toLower());
            TW_STEP(user, click(button));
        }
        TW_STEP(user, find(u"done"_s));
        user.screenshot(u"tools-result"_s);
        const Attempt attempt = valueOrAbort(loadBuild({})).lastAttempt();
        QVERIFY2(user.has(u"success"_s), readFile(attempt.log).valueOr({}).right(3000));
        QCOMPARE(installedTools(), BarePc::lackedTools());
        QCOMPARE(attempt.cudaFolder, toolsFolder() + u"/cuda-13.0"_s);
        const QString code = u"import toolkit_demo; print(toolkit_demo.versions())"_s;
        QCOMPARE(evaluate(pc.python(), code), u"cuBLAS 13, NVRTC 13");

        undoEverything(user);
        QCOMPARE(installedTools(), QStringList());
        QCOMPARE(sizeOnDisk(dataPath(u"downloads"_s)) + sizeOnDisk(dataPath(u"backups"_s)), 0);
        QCOMPARE(filesApartFromCaches(pathFromUser(prefix)), filesBefore);
    }
};

TW_TEST(BarePcTest)
[[maybe_unused]] static const bool usesWidgets = registerApplication(makeWidgetApplication);
#include "tst_bare_pc.moc"
