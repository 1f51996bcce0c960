#pragma once

#include "core/build/compiled_package.h"
#include "core/machine/machine.h"

namespace tw {

/// Whether code for one of these targets ("sm_86", "sm_90a", "compute_120f") runs on a GPU such as "8.9".
bool gpuCodeRunsOn(const QStringList &gpuCode, const QString &gpu);

/// The compute capabilities of the machine's GPUs, or else those that `architectures` stand for.
QStringList gpusToServe(const Machine &machine, const QStringList &architectures = {});

struct KernelFit
{
    bool runs = true; ///< False if the package has GPU code, and none of it runs on any of the GPUs.
    Sentence remark;  ///< Why not, or which GPUs or files are left out; may be empty.
};

/// Also sets CompiledFile::forOtherGpus. Code that cannot be read counts as fitting.
KernelFit judgeKernels(CompiledPackage &package, const QStringList &gpus);

} // namespace tw
