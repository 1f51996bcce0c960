#include "core/base/logging.h"
#include "core/store/own_log.h"
#include "tests/app/gui-support/driver.h"

#include <QClipboard>

using namespace tw;
using namespace tw::test;

class OwnReportTest : public QObject
{
    Q_OBJECT

private slots:
    void needsNoBuildAndNoLog()
    {
        Driver user(settingsFor(plainPython()));
        const OwnLog log;
        qCWarning(appLog) << "C:/Users/marguerite/notes.txt cannot be read";
        TW_STEP(user, click(u"goStorage"_s));
        TW_STEP(user, click(u"reportTorchwright"_s));
        TW_STEP(user, click(u"reportDialog/copy"_s));
        TW_VERIFY_CONTAINS(QApplication::clipboard()->text(), u"A problem with Torchwright");
        TW_VERIFY_CONTAINS(QApplication::clipboard()->text(), u"C:/Users/[user]/notes.txt cannot be read");
    }
};

TW_TEST(OwnReportTest)
#include "tst_own_report.moc"
