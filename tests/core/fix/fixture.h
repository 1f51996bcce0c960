#pragma once

#include "core/fix/fix.h"
#include "core/knowledge/knowledge.h"
#include "tests/support/mirrors.h"
#include "tests/support/scratch.h"

namespace tw::test {

/// The built-in knowledge, loaded once.
const Knowledge &knowledge();
FixInfo fixNamed(const QString &id, const Facts &values = {});

/// Windows with an RTX 4090, torch 2.10 for CUDA 12.8, toolkits 12.8, 12.9 and 13.0, and MSVC 14.44.
FixContext windowsContext();

/// All files, folders and links under `folder`, by their full paths.
Files snapshot(const QString &folder);

/// The first path in which two snapshots differ; empty if there is none.
QString firstDifference(const Files &one, const Files &other);

/// Makes a change and undoes it, and then recovers from what a kill would have left before each write, also of the
/// recovery itself. Gives the first fault found. Everything that the change touches must lie under `folder`.
QString faultAtAnyStop(const QString &folder, const std::function<QString()> &change);

/// A real virtual environment, which borrows plainPython()'s pip, and a local package index for it.
class Environment
{
public:
    Environment();

    /// With the packages that it has now.
    Python python() const;
    FixContext context() const;
    /// What the code prints, or else its error.
    QString run(const QString &code) const;
    /// A wheel whose package NAME has `version` and `files`.
    QString wheel(const QString &name, const QString &version, Files files = {}, const QByteArray &metadata = {}) const;
    /// Lists a wheel in the index at `index`.
    void publish(const QString &wheel, const QString &index = QStringLiteral("/simple"));
    /// Lists several files of one package in the usual index.
    void publishTogether(const QStringList &files);

    FreshHome home;
    Scratch scratch;
    Scratch wheels;
    HttpServer server;

private:
    Python m_python;
    ScopedVariable m_index{"PIP_INDEX_URL", server.address(QStringLiteral("/simple"))};
    ScopedVariable m_extraIndex{"PIP_EXTRA_INDEX_URL", {}};
    ScopedVariable m_links{"PIP_FIND_LINKS", {}};
    ScopedVariable m_noCache{"PIP_NO_CACHE_DIR", QStringLiteral("1")};
    ScopedVariable m_noProxy{"no_proxy", QStringLiteral("127.0.0.1")};
    ScopedVariable m_config;
};

} // namespace tw::test
