#include "core/log/log_text.h"
#include "tests/support/suite.h"

namespace tw::test {

class EscapedTextTest : public QObject
{
    Q_OBJECT

private slots:
    void restores_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        QTest::newRow("German, 850") << u"error C2589: Ung\\x81ltiges Token\nnext\n"_s
                                     << u"error C2589: Ungültiges Token\nnext\n"_s;
        QTest::newRow("Russian, 866") << u"C2065: \\xa8\\xac\\xef \\xad\\xa5 \\xad\\xa0\\xa9\\xa4\\xa5\\xad\n"_s
                                      << u"C2065: имя не найден\n"_s;
        for (const QString &path :
             {u"bin\\Hostx86\\x86\\cl.exe\n"_s, u"lib\\x64 lib\\x86\n"_s, u"D:\\测试\\xformers\n"_s})
            QTest::newRow(qPrintable(path.trimmed())) << path << path;
    }

    void restores()
    {
        QFETCH(QString, line);
        QFETCH(QString, expected);
        QCOMPARE(QString::fromUtf8(restoreEscapedText(line.toUtf8())), expected);
    }
};

TW_TEST(EscapedTextTest)

} // namespace tw::test

#include "tst_escaped_text.moc"
