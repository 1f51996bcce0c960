#pragma once

#include "core/plan/situation.h"

// Whether one toolkit or one compiler suits a situation. toolchain_fit.cpp chooses among them and adds remedies.

namespace tw {

/// An MSVC toolset on Windows, gcc or clang on Linux.
struct Compiler
{
    std::optional<MsvcToolset> msvc;
    std::optional<HostCompiler> host;

    QString version() const { return msvc ? msvc->toolset : host.value_or(HostCompiler()).version; }
    QString label() const;
};

/// A toolkit that is not installed, known only by the tables.
CudaToolkit tableToolkit(const QString &version);

/// What nvcc is asked to build for one of the situation's GPUs; empty when this toolkit and torch cannot serve it.
QString architectureFor(const Situation &situation, const CudaToolkit &toolkit, const QString &gpu);

/// The GPUs, or chosen architectures, that torch's own build code does not know.
QStringList unknownToTorch(const Situation &situation);

Verdict judgeToolkit(const Situation &situation, const CudaToolkit &toolkit);

/// Without a toolkit's version, only the compiler itself is judged.
Verdict judgeCompiler(const Situation &situation, const Compiler &compiler, const CudaToolkit &toolkit);

} // namespace tw
