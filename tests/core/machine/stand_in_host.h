#pragma once

#include "core/machine/detect.h"
#include "tests/support/scratch.h"

namespace tw::test {

/// A machine made of folders in a scratch folder, a registry in memory, and tools that answer from a table.
class StandInHost
{
public:
    using Tool = std::function<RunResult(const Command &)>;

    explicit StandInHost(bool windows = true);

    /// `key` holds the value's name as its last part.
    void setRegistry(const QString &key, const QString &value);
    /// Creates the file, and lets `tool` answer when it is run.
    QString addTool(const QString &relative, const Tool &tool);
    /// Creates nvcc in `home`, and the runtime's header in `include`, relative to it.
    QString addToolkit(const QString &home, const QByteArray &version,
                       const QString &include = QStringLiteral("include"));
    void addToolset(const QString &installation, const QString &version, const QByteArray &header = {}) const;
    void addSdk(const QString &kit, const QString &version) const;
    void touch(const QStringList &files) const;
    /// Ends the test program when detection fails.
    Machine detect(const DetectRequest &request = {}) const;
    /// The paths relative to the scratch folder.
    QStringList relative(const QStringList &paths) const;

    Scratch folder;
    Host host;

private:
    class MemoryRegistry;
    std::shared_ptr<MemoryRegistry> m_registry;
    QMap<QString, Tool> m_tools;
};

RunResult exited(const QByteArray &output, int exitCode = 0);
StandInHost::Tool answering(const QByteArray &output, int exitCode = 0);
StandInHost::Tool hanging();

/// One member of each item.
template<typename Item>
QStringList each(const QList<Item> &items, QString Item::*member)
{
    QStringList values;
    for (const Item &item : items)
        values << item.*member;
    return values;
}

} // namespace tw::test
