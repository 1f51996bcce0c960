#include "app/gui/log/log_view.h"
#include "core/platform/files.h"
#include "tests/app/gui-support/driver.h"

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
