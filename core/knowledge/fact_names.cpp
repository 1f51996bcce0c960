#include "core/knowledge/fact_names.h"

#include "core/base/text.h"

namespace tw {

QStringList planFactNames()
{
    return u"os codePage gpu gpuPresent cuda msvc "
           "python pythonKind pythonPrefix pythonHeaders plainPaths setuptools "
           "torch torchCuda cudaTag torchChannel torchDate torchvision triton tritonVersions "
           "source refVersion builds compiles kernels cmake lacksFeatures missingFeatures"_s.split(u' ');
}

QStringList diagnosisFactNames()
{
    return u"os gpu gpuName driver memory cores memoryPerCore "
           "python pythonKind setuptools torch torchCuda "
           "cuda cudaMinMsvc cudaMaxMsvc msvc msvcMinCuda "
           // The values of findings that come from the planner or a test, and not from a pattern.
           "package version toolset cudaVersion previousTorch module library symbol toolkits "
           // Those that follow from other values, or from where the finding stands in its log.
           "moduleKind requirements source about pack built libraryKind builtFor cudaFit"_s.split(u' ');
}

} // namespace tw
