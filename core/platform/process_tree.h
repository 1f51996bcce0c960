#pragma once

#include <QtGlobal>

#include <memory>

class QProcess;

namespace tw {

/// Keeps hold of a process and of all that it starts: a job object on Windows, a keeper process on Linux.
/// They all end when Torchwright does, however it ends.
class ProcessTree
{
public:
    /// Prepares `process`, which must not be started yet and must outlive this.
    ProcessTree(QProcess &process, bool lowPriority);
    ~ProcessTree();
    Q_DISABLE_COPY_MOVE(ProcessTree)

    /// Returns when they have all ended.
    void kill();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace tw
