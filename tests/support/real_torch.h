#pragma once

#include <QTemporaryDir>

namespace tw::test {

/// A private copy of the conda environment with real torch and nvcc that `scripts/test --all` installs. Its files
/// are hard links, as conda's own are, so nothing may write into one. Linux only.
class RealTorch
{
public:
    RealTorch();

    QString python() const { return path(QStringLiteral("bin/python")); }
    QString path(const QString &relative) const;
    /// The same file in the environment that this one is linked to.
    static QString originalPath(const QString &relative);

    /// A real toolkit of another major version than torch's.
    static QString otherCuda();
    /// The folder of a small CUDA extension, `small_macro_demo`, that meets Windows' `small` macro.
    static QString sampleExtension();

private:
    QTemporaryDir m_folder;
};

} // namespace tw::test
