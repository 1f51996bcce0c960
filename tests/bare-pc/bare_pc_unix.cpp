#include "core/base/json.h"
#include "core/platform/files.h"
#include "core/store/store.h"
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
    // This hides the developer's own toolkits.
    const QString file = u"detection/places.json"_s;
    Json places = valueOrAbort(parseJson(valueOrAbort(readFile(sourcePath(u"resources/"_s + file))), file));
    places["linux"]["cuda"] = Json::array();
    writeOrAbort(dataPath(file), jsonBytes(places));
}

QStringList BarePc::lackedTools()
{
    // Here torch can do without ninja.
    return {u"cuda-13.0"_s};
}

} // namespace tw::test
