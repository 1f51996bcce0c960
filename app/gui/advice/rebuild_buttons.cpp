#include "app/gui/advice/rebuild_buttons.h"

#include "app/gui/kit/progress_dialog.h"
#include "core/project/rebuild.h"

namespace tw::gui {
namespace {

QPushButton *startingRebuilds(QPushButton *control, Session &session, const QStringList &builds)
{
    QObject::connect(control, &QPushButton::clicked, control, [control, &session, builds] {
        const auto makeQueue = [builds, settings = session.settings()](const Task &) -> Result<BuildQueue> {
            return rebuildQueue(builds, settings);
        };
        ProgressDialog::run(control->window(), Tr::tr("Rebuild"), makeQueue,
                            [&session](const BuildQueue &queue) { emit session.buildsRequested(queue); });
    });
    return control;
}

} // namespace

QPushButton *rebuildButton(Session &session, const QString &build)
{
    return startingRebuilds(button("rebuild", Tr::tr("Rebuild"), {}), session, {build});
}

QPushButton *rebuildAllButton(Session &session, const QStringList &builds)
{
    if (builds.isEmpty())
        return nullptr;
    return startingRebuilds(button("rebuildAll", Tr::tr("Rebuild all"), {}, ButtonLook::Primary), session, builds);
}

} // namespace tw::gui
