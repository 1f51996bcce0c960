#include "tests/bare-pc/bare_pc.h"
#include "tests/support/scratch.h"

namespace tw::test {

/// The wheels come from the real package index. The compiler is the system's.
struct BarePc::State
{
    QString python = requiredVariable("TORCHWRIGHT_TEST_TORCH");
    ScopedVariable cudaHome{"CUDA_HOME", {}};
    ScopedVariable cudaPath{"CUDA_PATH", {}};
};

BarePc::BarePc() : m_state(std::make_unique<State>()) {}

BarePc::~BarePc() = default;

QString BarePc::python() const
{
    return m_state->python;
}

void BarePc::prepareDataFolder() const
{
    hideSystemToolkits();
}

QStringList BarePc::lackedTools()
{
    // Here torch can do without ninja.
    return {u"cuda-13.0"_s};
}

} // namespace tw::test
