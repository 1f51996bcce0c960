#include "app/gui/pages/storage_page.h"

#include "app/gui/advice/report_dialog.h"
#include "app/gui/kit/progress_dialog.h"
#include "core/platform/files.h"
#include "core/store/store.h"

#include <QScrollArea>

namespace tw::gui {

StoragePage::StoragePage(Session &session) : m_session(session)
{
    setObjectName("storagePage");
    QLayout *heading =
        pageHeading(Tr::tr("Storage"), Tr::tr("What Torchwright keeps in %1").arg(nativePath(dataPath())));
    QPushButton *report = button(
        "reportTorchwright", Tr::tr("Report a problem with Torchwright…"),
        [this] { openReportDialog(window(), m_session.knowledge(), reportOfTorchwright()); }, ButtonLook::Quiet,
        Glyph::Message);
    setLayout(column({scrolled(column({heading, m_list, row({report, grow()})}, 16))}));
}

void StoragePage::refresh()
{
    m_list->set({new Waiting(Tr::tr("Working…"))});
    m_job.start([](const Worker &) { return measureStorage(); },
                [this](const QList<StorageItem> &items) { display(items); });
}

void StoragePage::display(const QList<StorageItem> &items)
{
    QList<Item> lines;
    for (const StorageItem &item : items) {
        QPushButton *action = button("clear", Tr::tr("Clear…"), [this, item] { clear(item); });
        action->setAccessibleDescription(item.label);
        action->setEnabled(item.bytes > 0);
        QLayout *words = column({label(item.label, Look::Strong), label(item.consequence, Look::Small)}, 2);
        Label *size = item.bytes > 0 ? singleLine(formatSize(item.bytes), Look::Strong)
                                     : singleLine(Tr::tr("Empty"), Look::Muted);
        lines << (lines.isEmpty() ? nullptr : rule())
              << named(frame(row({grow(words), size, action}, 18), "", {0, 12, 0, 12}), u"storage:"_s + item.id);
    }
    m_list->set({frame(column(lines, 0), "card", {20, 4, 20, 4})});
}

void StoragePage::clear(const StorageItem &item)
{
    const QString question = Tr::tr("Delete %1 for good?").arg(formatSize(item.bytes));
    confirm(this, question, item.label + u'\n' + item.consequence, Tr::tr("Delete"), [this, item] {
        // Part of an item may go even if the rest cannot, so the page is measured again after an error too.
        const auto work = [id = item.id](const Task &) { return Result<Result<qint64>>(clearStorage(id)); };
        ProgressDialog::run(window(), item.label, work, [this](const Result<qint64> &cleared) {
            refresh();
            // A toolkit may be gone.
            m_session.detect();
            if (!cleared)
                showError(window(), cleared.error());
        });
    });
}

} // namespace tw::gui
