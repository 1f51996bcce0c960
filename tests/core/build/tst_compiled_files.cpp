#include "core/build/offers.h"
#include "core/journal/journal.h"
#include "core/platform/files.h"
#include "tests/support/suite.h"
#include "tests/support/text_rows.h"
#include "tests/support/workshop.h"

#include <QFileInfo>
#include <QStandardPaths>

using namespace tw;
using namespace tw::test;

/// Whole builds of real C extensions, which need no torch: how their files are loaded, and put in place.
class CompiledFilesTest : public QObject
{
    Q_OBJECT

    /// `module` is built from sound.c, a module named _C; from broken.c, the same with a symbol that nothing defines;
    /// or from library.c, which has that fault and is no module. `files` are "path=content", joined by "|".
    QString writeProject(const QString &module, const QString &source, const QString &files,
                         const QString &arguments = u"packages=find_packages()"_s) const
    {
        // Like those of pybind11 3, it starts in two phases and asks its spec for its name.
        const QByteArray sound =
            "#include <Python.h>\n"
            "static int start(PyObject *m) {\n"
            "  return PyObject_GetAttrString(PyObject_GetAttrString(m, \"__spec__\"), \"name\") ? 0 : -1; }\n"
            "static PyModuleDef_Slot slots[] = {{Py_mod_exec, start}, {0, 0}};\n"
            "static PyModuleDef d = {PyModuleDef_HEAD_INIT, \"_C\", .m_slots = slots};\n"
            "PyMODINIT_FUNC PyInit__C(void) { return PyModuleDef_Init(&d); }\n";
        const QByteArray fault = "void absent(void); void run(void) { absent(); }\n";
        const QMap<QString, QByteArray> sources{
            {u"sound.c"_s, sound}, {u"broken.c"_s, sound + fault}, {u"library.c"_s, fault}};
        const Scratch &scratch = m_shop->scratch;
        scratch.write(u"project/"_s + source, sources.value(source));
        for (const QString &file : files.split(u'|', Qt::SkipEmptyParts))
            scratch.write(u"project/"_s + file.section(u'=', 0, 0), file.section(u'=', 1).toUtf8());
        const QString setup = u"from setuptools import *\nsetup(name='demo', version='1', %1, "
                              "ext_modules=[Extension('%2', ['%3'])])"_s;
        scratch.write(u"project/setup.py"_s, setup.arg(arguments, module, source).toUtf8());
        return scratch.path(u"project"_s);
    }

    BuildRecord buildInPlace(const QString &source) const
    {
        BuildRequest request = m_shop->request(source);
        request.choices.inPlace = true;
        return buildOrAbort(request);
    }

    QString moduleFile() const
    {
        return u"_C"_s + evaluate(m_shop->python, u"import sysconfig; print(sysconfig.get_config_var('EXT_SUFFIX'))"_s);
    }

    static QString allWords(const BuildRecord &record)
    {
        const Finding finding = record.diagnosis().causes.value(0);
        return (QStringList{outcomeId(record.outcome), finding.evidence.value(0).text} + record.notes).join(u' ');
    }

    std::optional<FreshHome> m_home;
    std::optional<Workshop> m_shop;

private slots:
    void init()
    {
        if (onWindows || QStandardPaths::findExecutable(u"gcc"_s).isEmpty())
            QSKIP("This needs gcc on Linux.");
        m_home.emplace();
        m_shop.emplace();
    }

    void cleanup()
    {
        m_shop.reset();
        m_home.reset();
    }

    void eachIsLoadedByItself_data()
    {
        textColumns({"module", "source", "files", "outcome", "words"});
        const char *swallows = "demo/__init__.py=try:\n from . import _C\nexcept ImportError:\n pass";
        row("a swallowed error", "demo._C", "broken.c", swallows, "failed", "needs the symbol absent");
        row("a library", "demo.ops", "library.c", "demo/__init__.py=", "failed", "needs the symbol absent");
        row("a stray package", "_C", "sound.c", "modules/__init__.py=from .. import x", "succeeded", "holds modules");
        row("an undeclared need", "demo._C", "sound.c", "demo/__init__.py=import helper", "failed",
            "The compiled code loads");
        row("a crash", "demo._C", "sound.c", "demo/__init__.py=import os; os._exit(7)", "failed", "exit code 7");
    }

    void eachIsLoadedByItself()
    {
        QFETCH(QString, module);
        QFETCH(QString, source);
        QFETCH(QString, files);
        QFETCH(QString, words);
        const BuildRecord record = buildOrAbort(m_shop->request(writeProject(module, source, files)));
        TW_VERIFY_CONTAINS(allWords(record), words);
        QTEST(outcomeId(record.outcome), "outcome");
    }

    void alsoWhereThereIsNoFork()
    {
        writeOrAbort(sitePackagesOf(m_shop->python) + u"/no_fork.pth"_s, "import os; vars(os).pop('fork', None)\n");
        const QString files = u"demo/__init__.py="_s;
        QVERIFY(buildOrAbort(m_shop->request(writeProject(u"demo._C"_s, u"sound.c"_s, files))).ready());
        TW_VERIFY_CONTAINS(allWords(buildOrAbort(m_shop->request(writeProject(u"demo._C"_s, u"broken.c"_s, files)))),
                           u"needs the symbol absent");
    }

    void goWhereSetuptoolsPutsThem_data()
    {
        textColumns({"module", "files", "arguments", "folder"});
        row("beside setup.py", "_C", "", "packages=[]", "");
        row("in a package", "demo.ops._C", "demo/__init__.py=|demo/ops/__init__.py=", "packages=find_packages()",
            "/demo/ops");
        row("a src layout", "_C", "src/demo/__init__.py=", "packages=['demo'], package_dir={'': 'src'}", "/src");
        row("a computed layout", "demo._C", "py/demo/__init__.py=", "packages=['demo'], package_dir={'': 'p' + 'y'}",
            "/py/demo");
        row("a folder of another name", "demo._C", "lib/__init__.py=", "packages=['demo'], package_dir={'demo': 'lib'}",
            "/lib");
    }

    void goWhereSetuptoolsPutsThem()
    {
        QFETCH(QString, module);
        QFETCH(QString, files);
        QFETCH(QString, arguments);
        QFETCH(QString, folder);
        const QString project = writeProject(module, u"sound.c"_s, files, arguments);
        const BuildRecord record = buildInPlace(project);
        QVERIFY2(record.ready(), qPrintable(allWords(record) + buildSummary(record)));
        QCOMPARE(record.inPlaceFiles, QStringList{project + folder + u'/' + moduleFile()});
        TW_VERIFY_CONTAINS(buildSummary(record), QString(project + folder + u". "_s));
        QVERIFY(!m_shop->isInstalled(module.section(u'.', 0, 0)));
        TW_VERIFY_OK(undoChange(record.installChange));
        QVERIFY(!QFileInfo::exists(record.inPlaceFiles.first()));
        runOrAbort({m_shop->python, {u"setup.py"_s, u"build_ext"_s, u"--inplace"_s}, project});
        QVERIFY(QFileInfo::exists(record.inPlaceFiles.first()));
    }

    void onlyAFolderIsBuiltInPlace()
    {
        BuildRequest request = m_shop->request(u"https://example.invalid/demo.git"_s);
        request.choices.inPlace = true;
        const Result<BuildRecord> refused = runBuild(request, Knowledge::builtIn(), {});
        QVERIFY(!refused);
        TW_VERIFY_CONTAINS(refused.error().text(), u"Only a folder");
    }

    void inPlaceAnEarlierWheelServesAndUndoBringsTheOldFileBack()
    {
        const QString project = writeProject(u"demo._C"_s, u"sound.c"_s, u"demo/__init__.py=import helper"_s);
        const QString file = m_shop->scratch.write(u"project/demo/"_s + moduleFile(), "old");
        const BuildRecord first = buildInPlace(project);
        QVERIFY(first.succeeded() && !first.ready());
        TW_VERIFY_CONTAINS(buildSummary(first), u"No module named 'helper'");
        const BuildRecord second = buildInPlace(project);
        QCOMPARE(second.wheelOrigin, u"earlier-build"_s);
        TW_VERIFY_OK(undoChange(second.installChange));
        TW_VERIFY_OK(undoChange(first.installChange));
        QCOMPARE(readFile(file).valueOr({}), "old"_ba);
        QVERIFY(!buildInPlace(writeProject(u"demo._C"_s, u"broken.c"_s, {})).succeeded());
        QCOMPARE(readFile(file).valueOr({}), "old"_ba);
    }
};

TW_TEST(CompiledFilesTest)
#include "tst_compiled_files.moc"
