#include "app/gui/log/log_view.h"
#include "core/platform/files.h"
#include "tests/app/gui-support/driver.h"
#include "tests/support/programs.h"

#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QStringEncoder>

using namespace tw;
using namespace tw::test;

class ExplainTest : public QObject
{
    Q_OBJECT

    static QString failedLog(const QString &header = u"Python.h"_s)
    {
        return u"running build_ext\n"_s.repeated(200)
               + uR"(C:\Users\marguerite\src\a.cpp(3): fatal error C1083: Cannot open include file: '%1': No such file or directory)"_s
                     .arg(header)
               + u"\nninja: build stopped: subcommand failed.\n"_s;
    }

    static void paste(Driver &user, const QString &text)
    {
        QApplication::clipboard()->setText(text);
        TW_STEP(user, click(u"explain"_s));
        TW_STEP(user, click(u"paste"_s));
    }

private slots:
    void pastedLogIsExplainedAndReported_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << u"en"_s;
        QTest::newRow("German") << u"de"_s;
    }

    void pastedLogIsExplainedAndReported()
    {
        QFETCH(QString, language);
        Driver user(settingsFor(plainPython(), language));
        paste(user, failedLog());
        TW_STEP(user, sees(Tr::tr("Here is what went wrong")));
        QCOMPARE(user.text().contains(u"went wrong"), language == u"en");
        TW_STEP(user, find(u"cause:python-headers-missing"_s));
        TW_STEP(user, settles());
        user.screenshot(u"explain-"_s + language);

        TW_STEP(user, click(u"evidence"_s));
        const auto *log = user.find<gui::LogView>(u"logView"_s);
        QVERIFY(log);
        QTRY_COMPARE(log->currentLine(), 200);

        TW_STEP(user, click(u"report"_s));
        TW_STEP(user, click(u"reportDialog/copy"_s));
        const QString shared = QApplication::clipboard()->text();
        QCOMPARE(user.find<QPlainTextEdit>(u"preview"_s)->toPlainText(), shared);
        TW_VERIFY_CONTAINS(shared, u"C1083");
        QVERIFY(!shared.contains(u"marguerite"));
        user.screenshot(u"report-"_s + language);
    }

    void droppedUtf16LogKeepsItsLineNumbers()
    {
        const Scratch scratch;
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        Driver user(settingsFor(plainPython()));
        user.dropFile(scratch.write(u"out.txt"_s, utf16(failedLog().replace(u'\n', u"\r\n"_s))));
        TW_STEP(user, click(u"evidence"_s));
        const auto *log = user.find<gui::LogView>(u"logView"_s);
        QVERIFY(log);
        QTRY_COMPARE(log->currentLine(), 200);
        TW_VERIFY_CONTAINS(log->accessibleDescription(), u"C1083");

        TW_STEP(user, click(u"saveLog"_s));
        TW_STEP(user, chooseFile(scratch.path(u"saved.log"_s)));
        QTRY_COMPARE(scratch.read(u"saved.log"_s), failedLog().toUtf8());
    }

    void lostLettersComeBackWithAChosenEncoding()
    {
        const Scratch scratch;
        Driver user(settingsFor(plainPython()));
        const QByteArray log = failedLog().toUtf8().replace("Cannot open", QByteArray::fromHex("cedeb7a8b4f2bfaa"));
        user.dropFile(scratch.write(u"out.txt"_s, log));
        TW_STEP(user, sees(u"letters may have been lost"_s));
        user.screenshot(u"explain-lost-letters"_s);
        TW_STEP(user, pick(u"encoding"_s, u"GBK"_s));
        TW_STEP(user, sees(u"read as GBK"_s));
        TW_STEP(user, sees(u"无法打开"_s));

        TW_STEP(user, click(u"report"_s));
        TW_STEP(user, click(u"reportDialog/copy"_s));
        QVERIFY(!QApplication::clipboard()->text().contains(QChar::ReplacementCharacter));
    }

    void savedReportOpensAgain()
    {
        const Scratch scratch;
        const QString report = scratch.path(u"report.html"_s);
        Driver user(settingsFor(plainPython()));
        paste(user, failedLog());
        TW_STEP(user, click(u"report"_s));
        TW_STEP(user, click(u"format1"_s));
        TW_STEP(user, click(u"save"_s));
        TW_STEP(user, chooseFile(report));
        QTRY_VERIFY(scratch.read(u"report.html"_s).contains("</html>"));

        user.restart();
        user.window().openPath(report);
        TW_STEP(user, find(u"cause:python-headers-missing"_s));
    }

    void badInputGetsOneMessage_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("empty") << u"empty.log"_s;
        QTest::newRow("binary") << u"picture.png"_s;
        QTest::newRow("missing") << u"missing.log"_s;
    }

    void badInputGetsOneMessage()
    {
        QFETCH(QString, name);
        const Scratch scratch;
        scratch.write(u"empty.log"_s, {});
        scratch.write(u"picture.png"_s, readFile(sourcePath(u"resources/icons/torchwright.png"_s)).valueOr({}));
        Driver user(settingsFor(plainPython()));
        user.dropFile(scratch.path(name));
        TW_STEP(user, find(u"error"_s));
        TW_VERIFY_CONTAINS(user.text(), name);
        QVERIFY(user.has(u"paste"_s));
    }

    void eachFailedPackHasACardThatLeadsToItsCure()
    {
        const auto failedPack = [](const QString &pack, const QString &module) {
            return u"Traceback (most recent call last):\n  File \"custom_nodes/%1/nodes.py\", line 1, in <module>\n"
                   "ModuleNotFoundError: No module named '%2'\n\n"
                   "Cannot import custom_nodes/%1 module for custom nodes: No module named '%2'\n"_s.arg(pack, module);
        };
        Driver user(settingsFor(plainPython()));
        paste(user, failedPack(u"FastVideo"_s, u"sageattention"_s) + failedPack(u"ClipLoader"_s, u"cv2"_s));
        TW_STEP(user, sees(u"FastVideo: sageattention"_s));
        TW_STEP(user, sees(u"ClipLoader: opencv-python"_s));
        TW_STEP(user, settles());
        user.screenshot(u"explain-packs"_s);
        TW_STEP(user, click(u"offer:build-with-torchwright/fix"_s));
        TW_STEP(user, find(u"recipe:sageattention"_s));
        TW_STEP(user, click(u"next"_s));
    }

    void aSolvedErrorIsShownAsPast()
    {
        Driver user(settingsFor(plainPython()));
        paste(user, u"C:\\demo>pip install .\n"_s + failedLog()
                        + u"C:\\demo>pip install .\nSuccessfully installed demo-1\n"_s);
        TW_STEP(user, sees(u"The last attempt went well."_s));
        TW_STEP(user, click(u"past"_s));
        TW_STEP(user, sees(u"Line 202"_s));
        user.screenshot(u"explain-past"_s);
    }

    void theLogsOwnPythonIsChosen()
    {
        const Scratch scratch;
        const QString own = makeVenv(scratch.path(u"own"_s));
        Settings settings = settingsFor(plainPython());
        settings.pythons << own;
        const QString log = u"  File \"%1/a.py\", line 1, in <module>\nModuleNotFoundError: No module named 'yaml'\n"_s;
        Driver user(settings);
        paste(user, log.arg(nativePath(sitePackagesOf(own))));
        TW_STEP(user, find(u"offer:install-package/fix"_s));
        QTRY_COMPARE(loadSettings().valueOr({}).python, own);
        QVERIFY(!user.has(u"otherOrigin"_s));

        TW_STEP(user, click(u"another"_s));
        QApplication::clipboard()->setText(log.arg(u"/elsewhere/lib/site-packages"_s));
        TW_STEP(user, click(u"paste"_s));
        TW_STEP(user, find(u"otherOrigin"_s));
        TW_STEP(user, settles());
        user.screenshot(u"explain-other-python"_s);
    }

    void theUsersOwnWordsAreHidden()
    {
        Driver user(settingsFor(plainPython()));
        paste(user, failedLog(u"Nightjar/secret.h"_s));
        TW_STEP(user, click(u"report"_s));
        TW_STEP(user, type(u"hiddenWords"_s, u"nightjar, build_ext"_s));
        TW_STEP(user, click(u"reportDialog/copy"_s));
        TW_VERIFY_CONTAINS(QApplication::clipboard()->text(), u"[hidden]/secret.h");
        QVERIFY(!QApplication::clipboard()->text().contains(u"build_ext"));
    }

    void markupInALogStaysText()
    {
        const QString markup = u"<b><img src=x>&amp;</b>"_s;
        Driver user(settingsFor(plainPython()));
        paste(user, failedLog(markup));
        TW_STEP(user, sees(markup));
        for (const QLabel *label : user.window().findChildren<QLabel *>())
            QVERIFY2(label->text().isEmpty() || label->textFormat() == Qt::PlainText, qPrintable(label->text()));
        for (const QWidget *widget : user.window().findChildren<QWidget *>())
            QVERIFY(!widget->toolTip().contains(u'<'));
    }
};

TW_TEST(ExplainTest)
#include "tst_explain.moc"
