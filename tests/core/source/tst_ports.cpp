#include "core/base/json.h"
#include "core/platform/files.h"
#include "core/source/patching.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace tw;
using namespace tw::test;

/// Holds each edit in resources/patches to its own samples and near misses, and checks which ports a source gets.
class PortsTest : public QObject
{
    Q_OBJECT

    static Json patchFile(const QString &id)
    {
        return valueOrAbort(readJsonFile(sourcePath(u"resources/patches/%1.json"_s.arg(id))));
    }

    static Patch patchNamed(const QString &id)
    {
        const Json json = patchFile(id);
        return readPatch(JsonReader(json, id), id);
    }

    /// What the patch makes of one file of a torch extension.
    static QString patched(const Patch &patch, const QString &file, const QString &text)
    {
        const Scratch scratch;
        scratch.write(u"binding.cc"_s, "#include <torch/extension.h>\n");
        scratch.write(file, text.toUtf8());
        PatchableSource source = valueOrAbort(
            PatchableSource::read({.sourceFolder = scratch.path(), .packageFolder = scratch.path()}, {patch}));
        source.apply(patch);
        return source.changes().isEmpty() ? text : QString::fromUtf8(source.changes().first().after);
    }

    static void addRowsOfEdit(const QString &id, int index, const JsonReader &edit, const QStringList &patchFiles)
    {
        const QString file = (edit.strings("files") + patchFiles).first().replace(u'*', u'a');
        const QByteArray name = u"%1, edit %2"_s.arg(id).arg(index + 1).toUtf8();
        int number = 0;
        for (const JsonReader &sample : edit.objects("samples")) {
            QTest::addRow("%s, sample %d", name.constData(), ++number)
                << id << index << file << sample.string("before") << sample.string("after");
        }
        for (const QString &text : edit.strings("nearMisses"))
            QTest::addRow("%s, near miss %d", name.constData(), ++number) << id << index << file << text << text;
    }

    static QStringList portsIn(const Scratch &scratch, const QString &subfolder = {})
    {
        return portsFor(Knowledge::builtIn(),
                        {.sourceFolder = scratch.path(), .packageFolder = scratch.path(subfolder)});
    }

    const QByteArray m_oldCode = "#include <torch/extension.h>\nvoid f(int n) { AT_CHECK(n > 0); }\n";

private slots:
    void edits_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("index");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        for (const QString &path : filesIn(sourcePath(u"resources/patches"_s), u"*.json"_s)) {
            const QString id = QFileInfo(path).baseName();
            const Json json = patchFile(id);
            const JsonReader patch(json, id);
            int index = 0;
            for (const JsonReader &edit : patch.objects("edits"))
                addRowsOfEdit(id, index++, edit, patch.strings("files"));
        }
    }

    void edits()
    {
        QFETCH(QString, id);
        QFETCH(int, index);
        QFETCH(QString, file);
        QFETCH(QString, before);
        QFETCH(QString, after);
        Patch patch = patchNamed(id);
        QCOMPARE(patched(patch, file, before), after);
        QCOMPARE(patched(patch, file, after), after);
        const auto fromWindows = [](QString text) { return QString(u'\uFEFF' + text.replace(u"\n"_s, u"\r\n"_s)); };
        const auto withoutMark = [](QString text) { return text.remove(u'\uFEFF'); };
        if (before.contains(u'\n'))
            QCOMPARE(withoutMark(patched(patch, file, fromWindows(before))), withoutMark(fromWindows(after)));
        patch.edits.removeAt(index);
        QVERIFY2(before == after || patched(patch, file, before) != after, "The sample does not need its edit.");
    }

    void everyEditOfAPortHasSamplesAndEveryPortACause()
    {
        const QMap<QString, Patch> patches = Knowledge::builtIn().patches();
        for (const auto &[id, patch] : patches.asKeyValueRange()) {
            if (!patch.precaution)
                continue;
            QVERIFY2(Knowledge::builtIn().causeIds().contains(patch.precaution->precaution), qPrintable(id));
            QCOMPARE(patch.precaution->adjustments.sourcePatches, QStringList{id});
            const Json json = patchFile(id);
            for (const JsonReader &edit : JsonReader(json, id).objects("edits"))
                QVERIFY2(edit.has("samples") && edit.has("nearMisses"), qPrintable(edit.string("find")));
        }
    }

    void presentDayCodeNeedsNoPort()
    {
        const Scratch scratch;
        scratch.write(u"setup.py"_s, "from torch.utils.cpp_extension import CUDAExtension\n");
        scratch.write(u"a.cu"_s, "#include <torch/extension.h>\n// AT_CHECK(x.type().is_cuda())\n");
        QCOMPARE(portsIn(scratch), QStringList());
    }

    void codeWithoutTorchIsLeftAlone()
    {
        const Scratch scratch;
        scratch.write(u"a.cpp"_s, "uint f(Blob b) { CHECK_EQ(1, 1); return *b.data<float>(); }\n");
        QCOMPARE(portsIn(scratch), QStringList());
    }

    void whatCythonWroteIsLeftAlone()
    {
        const Scratch scratch;
        scratch.write(u"a.cpp"_s, "/* Generated by Cython 0.29.2 */\n" + m_oldCode);
        QCOMPARE(portsIn(scratch), QStringList());
    }

    void aNameThatAnotherFileDefinesStays()
    {
        const Scratch scratch;
        scratch.write(u"a.cpp"_s, "#include <torch/extension.h>\nvoid f() { CHECK_EQ(1, 1); }\n");
        QCOMPARE(portsIn(scratch), QStringList{u"comparison-checks"_s});
        scratch.write(u"include/checks.h"_s, "#define CHECK_EQ(a, b) assert((a) == (b))\n");
        QCOMPARE(portsIn(scratch), QStringList());
    }

    void findsTheFilesOfTheBuild_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("setup");
        QTest::addColumn<bool>("isPorted");
        QTest::newRow("beside setup.py") << "ops/src/a.cpp"
                                         << ""_ba << true;
        QTest::newRow("another package's") << "common/a.cpp"
                                           << ""_ba << false;
        QTest::newRow("above setup.py") << "common/a.cpp"
                                        << "['../common/a.cpp']"_ba << true;
        QTest::newRow("carried along") << "ops/third_party/knn/a.cpp"
                                       << ""_ba << false;
        QTest::newRow("carried along and compiled") << "ops/third_party/knn/a.cpp"
                                                    << "['third_party/knn']"_ba << true;
        QTest::newRow("a known library") << "ops/cutlass/a.cpp"
                                         << "['cutlass']"_ba << false;
        QTest::newRow("a build's product") << "ops/build/temp.linux/a.cpp"
                                           << ""_ba << false;
    }

    void findsTheFilesOfTheBuild()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, setup);
        QFETCH(bool, isPorted);
        const Scratch scratch;
        scratch.write(u"ops/setup.py"_s, setup);
        scratch.write(file, m_oldCode);
        QCOMPARE(portsIn(scratch, u"ops"_s).contains(u"removed-torch-api"), isPorted);
        QCOMPARE(scratch.read(file), m_oldCode);
    }

    void addsALineToTheHead_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("no head") << "old;"_ba
                                 << "#include <new>\nold;"_ba;
        QTest::newRow("there already") << "# include \"new\"\nold;"_ba
                                       << "# include \"new\"\nold;"_ba;
        QTest::newRow("mark and CRLF") << "\xEF\xBB\xBF// \xE9\r\nold;"_ba
                                       << "\xEF\xBB\xBF#include <new>\r\n// \xE9\r\nold;"_ba;
        QTest::newRow("inside the guard") << "#ifndef A\n#define A\nold;\n#endif"_ba
                                          << "#ifndef A\n#define A\n#include <new>\nold;\n#endif"_ba;
        QTest::newRow("outside a condition") << "#include <a>\n#if B\n#include <b>\n#endif\nold;"_ba
                                             << "#include <a>\n#include <new>\n#if B\n#include <b>\n#endif\nold;"_ba;
        QTest::newRow("before the code") << "#pragma once\nold {\n#include <a>\n}"_ba
                                         << "#pragma once\n#include <new>\nold {\n#include <a>\n}"_ba;
        QTest::newRow("outside a comment") << "#include <a> /* x\ny */\nold;"_ba
                                           << "#include <new>\n#include <a> /* x\ny */\nold;"_ba;
    }

    void addsALineToTheHead()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Json json = {{"files", Json::array({"a.h"})},
                           {"edits", Json::array({Json{{"find", "old"}, {"needs", Json::array({"#include <new>"})}}})}};
        QCOMPARE(applyPatch(readPatch(JsonReader(json, {})), before).bytes, after);
    }
};

TW_TEST(PortsTest)
#include "tst_ports.moc"
