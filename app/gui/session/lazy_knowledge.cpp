#include "app/gui/session/lazy_knowledge.h"

#include <QMutex>

#include <optional>

namespace tw::gui {

struct LazyKnowledge::Shared
{
    QMutex mutex;
    std::optional<Knowledge> knowledge;
};

LazyKnowledge::LazyKnowledge() : m_shared(std::make_shared<Shared>()) {}

const Knowledge &LazyKnowledge::get() const
{
    const QMutexLocker lock(&m_shared->mutex);
    if (!m_shared->knowledge)
        m_shared->knowledge = Knowledge::load();
    return *m_shared->knowledge;
}

} // namespace tw::gui
