#include "core/build/record.h"
#include "core/build/work_folder.h"
#include "core/journal/transaction.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/storage/storage.h"
#include "core/store/own_folder.h"
#include "core/store/store.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace tw;
using namespace tw::test;

/// Clearing removes what Torchwright made, and nothing else.
class StorageTest : public QObject
{
    Q_OBJECT

    static qint64 measured(const QString &id)
    {
        const QList<StorageItem> items = measureStorage();
        return std::ranges::find(items, id, &StorageItem::id)->bytes;
    }

    static void saveFailedBuild()
    {
        BuildRecord record;
        record.id = u"one"_s;
        record.source = u"demo"_s;
        record.outcome = BuildRecord::Outcome::Failed;
        record.machine.os = u"linux"_s;
        record.machine.pythons = {{.executable = u"/venv/python"_s, .version = u"3.12.10"_s}};
        record.attempts.resize(1);
        record.attempts.first().log = u"attempt-1.log"_s;
        record.wheel = u"demo-2.0-py3-none-any.whl"_s;
        valueOrAbort(saveBuild(record));
    }

    /// Puts a file or folder into the data folder through the journal, as a fix does. A folder holds `inner`.
    static void journal(const QString &path, const QString &inner = {})
    {
        const auto stage = [&](const QString &folder, Change &) -> Result<QList<Replacement>> {
            writeOrAbort(folder + u"/new"_s + inner, "12345");
            return QList<Replacement>{{.target = dataPath(path), .staged = folder + u"/new"_s}};
        };
        valueOrAbort(makeChange({.fix = u"test"_s, .title = u"Test"_s}, dataPath(), stage, {}));
    }

    static void addFileColumns()
    {
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("file");
    }

    static void addFile(const char *name, const char *item, const char *file) { QTest::newRow(name) << item << file; }

private slots:
    void foreignFileStays_data()
    {
        addFileColumns();
        addFile("a project", "work", "work/thesis/main.tex");
        addFile("a loose file", "work", "work/notes.txt");
        addFile("a model", "downloads", "downloads/model.ckpt");
        addFile("a browser's half download", "downloads", "downloads/model.zip.part");
        addFile("another of NVIDIA's archives", "downloads", "downloads/cudnn-windows-x86_64-9.1.0.70-archive.zip");
        addFile("wheels in a folder of six letters", "downloads", "downloads/wheels/a-1-py3-none-any.whl");
        addFile("more than wheels under a random name", "downloads", "downloads/kQzRwa/notes.txt");
        addFile("a toolkit under a name like ours", "toolkits", "toolkits/cuda-12.8/bin/nvcc");
        addFile("a checkout", "torch", "torch/mine/model.py");
        addFile("wheels under a name like ours", "torch", "torch/2.9.0-cp312-win_amd64/torch-2.9.0-py3-none-any.whl");
        addFile("a wheel beside a build's", "wheels", "builds/one/demo-3.0-py3-none-any.whl");
        addFile("a copy of a build's wheel", "wheels", "builds/one/demo-2.0-py3-none-any.whl.bak");
        addFile("a log beside a build's", "logs", "builds/one/notes.log");
        addFile("a folder without a record", "logs", "builds/mine/attempt-1.log");
    }

    void foreignFileStays()
    {
        QFETCH(QString, item);
        QFETCH(QString, file);
        const FreshHome home;
        saveFailedBuild();
        writeOrAbort(dataPath(file), "12345");
        QFile::setPermissions(QFileInfo(dataPath(file)).path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(measured(item), 0);
        QCOMPARE(valueOrAbort(clearStorage(item)), 0);
        QVERIFY(QFileInfo::exists(dataPath(file)));
    }

    void ownFileGoes_data()
    {
        addFileColumns();
        addFile("a work folder", "work", "work/AbCdEf/.torchwright-work");
        addFile("a marked download folder", "downloads", "downloads/any/.torchwright-work");
        addFile("an unmarked one of release 0.1.0", "downloads", "downloads/kQzRwa/a-1-py3-none-any.whl");
        addFile("a CUDA archive", "downloads", "downloads/cuda_nvcc-windows-x86_64-12.8.93-archive.zip");
        addFile("half a CUDA archive", "downloads", "downloads/libcublas-linux-x86_64-12.8.4.1-archive.tar.xz.part");
        addFile("the build's wheel", "wheels", "builds/one/demo-2.0-py3-none-any.whl");
        addFile("half a published wheel", "wheels", "builds/one/demo-1.0+cu128-cp312-cp312-win_amd64.whl.part");
        addFile("an attempt's log", "logs", "builds/one/attempt-1.log");
        addFile("the log of an attempt that was never recorded", "logs", "builds/one/attempt-2.log");
    }

    void ownFileGoes()
    {
        QFETCH(QString, item);
        QFETCH(QString, file);
        const FreshHome home;
        saveFailedBuild();
        writeOrAbort(dataPath(file), "12345");
        QFile::setPermissions(QFileInfo(dataPath(file)).path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(measured(item), 5);
        QCOMPARE(valueOrAbort(clearStorage(item)), 5);
        QVERIFY(!QFileInfo::exists(dataPath(file)));
    }

    void wheelOfAnEarlierAttemptGoes()
    {
        const FreshHome home;
        saveFailedBuild();
        writeOrAbort(dataPath(u"builds/one/attempt-1.log"_s), "Created wheel: filename=demo-1.0-py3-none-any.whl\n");
        writeOrAbort(dataPath(u"builds/one/demo-1.0-py3-none-any.whl"_s), "12345");
        QCOMPARE(valueOrAbort(clearStorage(u"wheels"_s)), 5);
    }

    void linkToAWorkFolderIsNotFollowed()
    {
        if (onWindows)
            QSKIP("Few users may make links on Windows.");
        const FreshHome home;
        const Scratch saved;
        saved.write(u".torchwright-work"_s, "12345");
        TW_VERIFY_OK(makeFolder(dataPath(u"work"_s)));
        QVERIFY(QFile::link(saved.path(), dataPath(u"work/saved"_s)));
        QCOMPARE(valueOrAbort(clearStorage(u"work"_s)), 0);
        QVERIFY(isWorkFolder(saved.path()));
    }

    void folderWithForeignFilesIsNotClaimed()
    {
        const Scratch scratch;
        scratch.write(u"notes.txt"_s, {});
        QVERIFY(!claimFolder(scratch.path()));
        QVERIFY(!isWorkFolder(scratch.path()));
    }

    void journalledFolderGoes_data()
    {
        addFileColumns();
        addFile("a private toolkit", "toolkits", "toolkits/cuda-12.8");
        addFile("a copy of torch", "torch", "torch/2.12.0.dev20260301+cu130-cp312-win_amd64");
    }

    void journalledFolderGoes()
    {
        QFETCH(QString, item);
        QFETCH(QString, file);
        const FreshHome home;
        journal(file, u"/bin/nvcc"_s);
        writeOrAbort(dataPath(item + u"/mine.txt"_s), "mine");
        QCOMPARE(measured(item), 5);
        QCOMPARE(valueOrAbort(clearStorage(item)), 5);
        QVERIFY(!QFileInfo::exists(dataPath(file)) && QFileInfo::exists(dataPath(item + u"/mine.txt"_s)));
    }

    void toolkitGoesWithWhatAFixAddedLater()
    {
        const FreshHome home;
        journal(u"toolkits/cuda-12.8"_s, u"/bin/nvcc"_s);
        journal(u"toolkits/cuda-12.8/lib/nvrtc"_s);
        QCOMPARE(measured(u"toolkits"_s), 10);
        QCOMPARE(valueOrAbort(clearStorage(u"toolkits"_s)), 10);
    }

    void toolkitThatTheUserAddedToStays()
    {
        const FreshHome home;
        journal(u"toolkits/cuda-12.6"_s, u"/bin/nvcc"_s);
        journal(u"toolkits/cuda-12.8"_s, u"/bin/nvcc"_s);
        writeOrAbort(dataPath(u"toolkits/cuda-12.8/include/cudnn.h"_s));
        const Result<qint64> cleared = clearStorage(u"toolkits"_s);
        QVERIFY(!cleared);
        TW_VERIFY_CONTAINS(cleared.error().message, u"cuda-12.8");
        QVERIFY(QFileInfo::exists(dataPath(u"toolkits/cuda-12.8/include/cudnn.h"_s)));
        QVERIFY(!QFileInfo::exists(dataPath(u"toolkits/cuda-12.6"_s)));
    }

    void packageInAnEnvironmentNamedTorchStays()
    {
        const FreshHome home;
        journal(u"torch/lib/site-packages/demo"_s, u"/__init__.py"_s);
        QCOMPARE(valueOrAbort(clearStorage(u"torch"_s)), 0);
        QVERIFY(QFileInfo::exists(dataPath(u"torch/lib/site-packages/demo"_s)));
    }
};

TW_TEST(StorageTest)
#include "tst_storage.moc"
