#pragma once

#include "core/base/json_fwd.h"
#include "core/machine/host.h"

#include <mutex>

namespace tw {

/// What the probes of one detection share. Every member is thread-safe.
class Prober
{
public:
    explicit Prober(Host host, Cancellation cancellation = {});

    const Host &host() const { return m_host; }
    const Knowledge &knowledge() const { return m_host.knowledge; }
    const Registry &registry() const { return *m_host.registry; }

    /// "nvcc.exe" on Windows, "nvcc" elsewhere.
    QString programName(const QString &name) const;
    QStringList pathFolders() const;
    /// Every copy of a program on PATH, in order.
    QStringList onPath(const QString &name) const;
    /// The existing paths that a pattern of resources/detection stands for; docs/detection.md has the syntax.
    QStringList expand(const QString &pattern) const;
    /// The same for this system's list `name` in places.json.
    QStringList places(const char *name) const;
    /// What a relative pattern matches among the tools that Torchwright has installed.
    QStringList privateTools(const QString &pattern) const;
    /// Equal for two spellings of one file or folder.
    QString identity(const QString &path) const;
    /// A path as a variable, the registry or a tool spells it, with forward slashes and without quotes.
    QString cleanPath(const QString &text) const;

    /// Whether the headers have each trap of that owner. `header` gives the text of one by its relative path.
    QMap<QString, bool> findTraps(HeaderTrap::Owner owner, const std::function<QString(const QString &)> &header) const;

    RunOptions runOptions(std::chrono::milliseconds timeout) const;
    RunResult run(const QString &program, const QStringList &arguments) const;

    /// Notes a probe that failed without an item to carry the problem.
    void addProblem(const Sentence &problem) const;
    QStringList problems() const;
    /// The text for an item's `problem`. What it was made from is kept, for Machine::problemSources.
    QString problemText(const Sentence &problem) const;
    QMap<QString, Sentence> problemSources() const;

private:
    Host m_host;
    Cancellation m_cancellation;
    mutable std::mutex m_mutex;
    mutable QStringList m_problems;
    mutable QMap<QString, Sentence> m_problemSources;
};

/// The existing paths under `folder` that match a relative pattern, whose parts may hold `*`.
QStringList matchesUnder(const QString &folder, const QString &pattern);

/// The folder `levels` above `path`, by its spelling alone.
QString folderAbove(const QString &path, int levels = 1);

/// A header or script as text; null when it cannot be read.
QString sourceText(const QString &path);

/// The first group of the first match; null without a match.
QString firstCapture(const QString &pattern, const QString &text);

/// Whether it reads like "12.8" or "2.12.0.dev20260301+cu128".
bool isVersionText(const QString &text);

/// "sm_86" and "compute_120a" give "8.6" and "12.0a".
QString architectureOf(const QString &code);

/// Why a run of `program` gave nothing of use, whether or not it succeeded.
Sentence uselessRun(const QString &program, const RunResult &run);

/// Returns when all the jobs have ended.
void runSideBySide(const QList<std::function<void()>> &jobs);

/// Calls `probe` on each of the items, side by side.
template<typename Item, typename Probe>
void probeEach(QList<Item> &items, Probe probe)
{
    QList<std::function<void()>> jobs;
    for (Item &item : items)
        jobs << [&item, &probe] { probe(item); };
    runSideBySide(jobs);
}

/// Keeps the first of the items that have the same key.
template<typename Item, typename Key>
void keepFirstOfEach(QList<Item> &items, Key key)
{
    QList<Item> kept;
    QStringList seen;
    for (const Item &item : std::as_const(items)) {
        if (const QString name = key(item); !seen.contains(name)) {
            seen << name;
            kept << item;
        }
    }
    items = kept;
}

} // namespace tw
