#pragma once

#include "core/knowledge/knowledge.h"

#include <memory>

namespace tw::gui {

/// The window's knowledge, which the first worker to need it loads. Copies share it, and any thread may use one.
class LazyKnowledge
{
public:
    LazyKnowledge();

    /// It may have to load, so the UI thread may call it only once Session::machine() has a value.
    const Knowledge &get() const;

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

} // namespace tw::gui
