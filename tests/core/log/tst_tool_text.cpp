#include "core/log/tool_text.h"
#include "tests/support/suite.h"

namespace tw::test {

class ToolTextTest : public QObject
{
    Q_OBJECT

private slots:
    void restoresEscapes_data()
    {
        QTest::addColumn<int>("codePage");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        QTest::newRow("German") << 850 << u"error C2589: Ung\\x81ltiges 100%41 Token\nnext\n"_s
                                << u"error C2589: Ungültiges 100%41 Token\nnext\n"_s;
        QTest::newRow("Russian") << 866 << uR"(C2065: \xa8\xac\xef \xad\xa5 \xad\xa0\xa9\xa4\xa5\xad \xaa)"_s
                                 << u"C2065: имя не найден к"_s;
        QTest::newRow("Chinese, in part valid UTF-8") << 936 << uR"(C1083: \xceļ\xfe ļ)"_s << u"C1083: 文件 募"_s;
        QTest::newRow("beside a path") << 850 << uR"(C:\Users\xcao\a.cu(3): Ung\x81ltig src\xdata)"_s
                                       << uR"(C:\Users\xcao\a.cu(3): Ungültig src\xdata)"_s;
        QTest::newRow("no code page") << 0 << uR"(Ung\x81ltig)"_s << uR"(Ung\x81ltig)"_s;
        for (const QString &path :
             {uR"(bin\Hostx86\x86\cl.exe)"_s, uR"(lib\x64 lib\x86)"_s, uR"(D:\测试\xformers)"_s, uR"(C:\Users\xcao)"_s,
              uR"('C:\\Users\\xcao')"_s, uR"(-ID:\xb1)"_s, uR"(models\xception.py)"_s, uR"(out\x86\xdata)"_s})
            QTest::newRow(qPrintable(path)) << 936 << path << path;
    }

    void restoresEscapes()
    {
        QFETCH(int, codePage);
        QFETCH(QString, line);
        QTEST(QString::fromUtf8(restoreEscapedText(line.toUtf8(), codePage)), "expected");
    }

    void readsPythonAndTheCompilerFromOnePipe()
    {
        const QByteArray bytes = u"copying 项目\r\n"_s.toUtf8() + "C1083: " + QByteArray::fromHex("cedeb7a8b4f2bfaa");
        ToolTextDecoder decoder(936);
        QByteArray text;
        for (const char &byte : bytes)
            text += decoder.feed({&byte, 1});
        QCOMPARE(QString::fromUtf8(text + decoder.finish()), u"copying 项目\r\nC1083: 无法打开"_s);
    }
};

TW_TEST(ToolTextTest)

} // namespace tw::test

#include "tst_tool_text.moc"
