#pragma once

#include "core/base/result.h"

#include <QTemporaryDir>

namespace tw::test {

/// For setting a test up: gives the value, and ends the test program with the error's text if there is none.
template<typename T>
T valueOrAbort(const Result<T> &result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().text()));
    return *result;
}

/// The error's text; empty after a success.
template<typename T>
QString errorOf(const Result<T> &result)
{
    return result ? QString() : result.error().text();
}

/// Creates the file and its folders.
void writeOrAbort(const QString &path, const QByteArray &bytes = {});

/// A temporary folder whose path holds a space, an ampersand and non-ASCII letters.
class Scratch
{
public:
    Scratch();
    /// With a name of this start instead, for a picture.
    explicit Scratch(const QString &name);

    QString path(const QString &relative = {}) const;
    /// Creates the file and its folders, and gives its path.
    QString write(const QString &relative, const QByteArray &bytes) const;
    QByteArray read(const QString &relative) const;

private:
    QTemporaryDir m_folder;
};

/// Sets an environment variable, or unsets it for a null value, until the end of the scope.
class ScopedVariable
{
public:
    ScopedVariable(const char *name, const QString &value);
    ~ScopedVariable();
    Q_DISABLE_COPY_MOVE(ScopedVariable)

private:
    const char *m_name;
    QString m_before;
};

/// An empty data folder until the end of the scope.
class FreshHome
{
public:
    QString path() const { return m_folder.path(); }

private:
    QTemporaryDir m_folder;
    ScopedVariable m_variable{"TORCHWRIGHT_HOME", m_folder.path()};
};

/// A path that scripts/test passes in a variable.
QString requiredVariable(const char *name);

/// A path in the checkout.
QString sourcePath(const QString &relative);

/// A program of this build, such as "torchwright-cli".
QString builtProgram(const QString &name);

/// A real Python with pip, setuptools, wheel and venv, and without torch. Tests never change it.
QString plainPython();

/// Keeps the developer's own CUDA toolkits on Linux from detection, through the data folder that is current.
void hideSystemToolkits();

} // namespace tw::test
