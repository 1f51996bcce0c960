#include "app/gui/log/log_panel.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QScrollBar>

using namespace tw;
using namespace tw::gui;
using namespace tw::test;

class LogPanelTest : public QObject
{
    Q_OBJECT

    static constexpr int lineCount = 30'000;

    /// Long enough to span several reads, with errors on lines 10,000 and 20,000, counted from 0.
    static QByteArray longLog()
    {
        QByteArray log;
        for (int line = 0; line < lineCount; ++line) {
            const bool error = line > 0 && line % 10'000 == 0;
            log += (error ? "a.cpp(3): error C2065: Größe " : "copying file ") + QByteArray::number(line) + '\n';
        }
        return log;
    }

    LogView &view() const { return *m_panel->findChild<LogView *>(); }
    void press(const char *name) const { m_panel->findChild<QPushButton *>(QString::fromLatin1(name))->click(); }

    void open(const QByteArray &log)
    {
        m_panel->open(m_scratch.write(u"build.log"_s, log));
        QTRY_VERIFY(!m_panel->model().isLoading());
    }

    static void append(const QString &path, const QByteArray &bytes)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append));
        QCOMPARE(file.write(bytes), bytes.size());
    }

    Scratch m_scratch;
    std::unique_ptr<LogPanel> m_panel;

private slots:
    void init()
    {
        m_panel = std::make_unique<LogPanel>();
        m_panel->resize(800, 400);
        m_panel->show();
    }

    void cleanup() { m_panel.reset(); }

    void lines_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QStringList>("lines");
        QTest::newRow("empty") << QByteArray() << QStringList();
        QTest::newRow("blank lines") << "a\n\n\nb\n"_ba << QStringList{u"a"_s, {}, {}, u"b"_s};
        QTest::newRow("no last line break") << "a\nb"_ba << QStringList{u"a"_s, u"b"_s};
        QTest::newRow("not ASCII") << u"错误\nошибка\n"_s.toUtf8() << QStringList{u"错误"_s, u"ошибка"_s};
        QTest::newRow("one line of a megabyte") << QByteArray(1 << 20, 'x') + "\nend\n"
                                                << QStringList{QString(longestShownLine, u'x') + u'…', u"end"_s};
    }

    void lines()
    {
        QFETCH(QByteArray, log);
        open(log);
        QStringList lines;
        for (int line = 0; line < m_panel->model().lineCount(); ++line)
            lines << m_panel->model().text(line);
        QTEST(lines, "lines");
    }

    void missingFileIsNamed()
    {
        m_panel->open(m_scratch.path(u"gone.log"_s));
        QTRY_VERIFY(m_panel->model().problem().contains(u"gone.log"));
    }

    void jumpsToALineThatIsStillBeingRead()
    {
        m_panel->open(m_scratch.write(u"build.log"_s, longLog()));
        m_panel->showLine(29'001);
        QTRY_COMPARE(view().currentLine(), 29'000);
        QVERIFY(view().isLineVisible(29'000));
        QCOMPARE(m_panel->model().text(29'000), u"copying file 29000");
    }

    void stepsThroughErrorsRoundTheEnds()
    {
        open(longLog());
        QList<int> visited;
        for (const char *name : {"nextError", "nextError", "nextError", "previousError", "previousError"}) {
            press(name);
            visited << view().currentLine();
        }
        QCOMPARE(visited, (QList<int>{10'000, 20'000, 10'000, 20'000, 10'000}));
    }

    void errorsOnlyFiltersTheViewAndTheCopy()
    {
        open(longLog());
        press("errorsOnly");
        QCOMPARE(view().rowCount(), 2);
        press("copyLog");
        QTRY_COMPARE(QApplication::clipboard()->text(),
                     u"a.cpp(3): error C2065: Größe 10000\na.cpp(3): error C2065: Größe 20000\n");
        m_panel->showLine(5);
        QCOMPARE(view().rowCount(), lineCount);
    }

    void searchIgnoresCase()
    {
        open(longLog());
        auto *field = m_panel->findChild<QLineEdit *>();
        const auto *count = m_panel->findChild<QLabel *>(u"matchCount"_s);
        field->setText(u"GRÖß"_s);
        QTRY_COMPARE(view().currentLine(), 10'000);
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(view().currentLine(), 20'000);
        QCOMPARE(count->text(), u"2 / 2");
        field->setText(u"nowhere"_s);
        QTRY_COMPARE(count->text(), Tr::tr("Not found"));
    }

    void selectsAndCopiesByKeyboard()
    {
        open("one\ntwo\nthree\nfour\n");
        m_panel->showLine(2);
        QTest::keyClick(&view(), Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(&view(), Qt::Key_C, Qt::ControlModifier);
        QTRY_COMPARE(QApplication::clipboard()->text(), u"two\nthree\n");
    }

    void followsUntilTheUserScrolls()
    {
        const QString path = m_scratch.write(u"live.log"_s, "half a ");
        m_panel->open(path, true);
        append(path, "line\n" + longLog());
        QTRY_VERIFY(view().rowCount() == lineCount + 1 && view().isLineVisible(lineCount));
        QCOMPARE(m_panel->model().text(0), u"half a line");

        view().verticalScrollBar()->triggerAction(QScrollBar::SliderToMinimum);
        append(path, "more\n");
        QTRY_COMPARE(view().rowCount(), lineCount + 2);
        QVERIFY(view().isLineVisible(0));
        press("follow");
        QVERIFY(view().isLineVisible(lineCount + 1));
    }

    void highlighting_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<Tone>("tone");
        QTest::newRow("MSVC error") << u"C:\\a\\b.cpp(3): error C2065: 'x': undeclared"_s << Tone::Bad;
        QTest::newRow("nvcc error") << u"a.cu(7): error: invalid combination of type specifiers"_s << Tone::Bad;
        QTest::newRow("gcc warning") << u"a.cpp:3:7: warning: unused variable"_s << Tone::Warning;
        QTest::newRow("ninja") << u"[3/72] nvcc -Werror=all a.cu"_s << Tone::Muted;
    }

    void highlighting()
    {
        QFETCH(QString, line);
        const QList<ColouredSpan> spans = makeHighlighter()(line, classifyLine(line.toUtf8()));
        QVERIFY(!spans.isEmpty());
        QCOMPARE(spans.last().start + spans.last().length, line.size());
        QTEST(spans.last().tone, "tone");
    }
};

TW_TEST(LogPanelTest)
#include "tst_log_panel.moc"
