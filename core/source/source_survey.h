#pragma once

#include <QString>

namespace tw {

/// What a project is made of. The plan asks before the build, and the build asks again of the fetched copy.
struct SourceSurvey
{
    bool buildable = false; ///< It has a setup.py or a pyproject.toml.
    int compiledFiles = 0;
    bool hasKernels = false; ///< It has CUDA files, and its build can compile them: its wheel must hold some.
    bool needsCuda = false;  ///< It has CUDA files or names CUDAExtension: its build may call nvcc.
    bool needsCompiler = false;
    bool needsTorch = false;
    bool usesCMake = false; ///< Its build runs CMake, by itself or through scikit-build.
};

/// Looks at the files that a build would copy. A tree too large to look through is taken to need every tool.
SourceSurvey surveySource(const QString &folder);

/// Whether the folder has a setup.py or a pyproject.toml.
bool holdsProject(const QString &folder);

} // namespace tw
