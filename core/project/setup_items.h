#pragma once

#include "core/build/compiled_package.h"
#include "core/project/needs.h"
#include "core/project/setup.h"

#include <future>

namespace tw {

using InstalledExtensions = std::shared_future<QList<CompiledPackage>>;

/// Decides what is to be done about each need.
class ItemPlanner
{
public:
    /// `setup` has its request, target and machine. `folder` is where the target's files lie now.
    ItemPlanner(const Knowledge &knowledge, const Setup &setup, QString folder, InstalledExtensions extensions,
                Task task);

    /// For a whole application, also each installed binary that no longer fits.
    QList<SetupItem> itemsFor(const QList<Need> &needs);

private:
    const Python &python() const { return m_setup.machine.pythons.first(); }
    FixContext context() const;
    QString installedNameOf(const Need &need) const;
    Sentence whyItIsListed(const Need &need) const;
    SetupItem itemFor(const Need &need);

    // setup_plain_items.cpp
    void planTorch(SetupItem &item, const Need &need) const;
    void planPlain(SetupItem &item, const Need &need);
    void order(SetupItem &item, const QStringList &requirements) const;

    // setup_compiled_items.cpp
    void planCompiled(SetupItem &item, const Need &need);
    void planPart(SetupItem &item, const Need &need);
    void planInstalledPart(SetupItem &item, const Need &need, const QString &source);
    bool keepsInstalled(SetupItem &item, const Need &need);
    void planSupply(SetupItem &item, const Need &need, const QString &source);
    bool takesOwnWheel(SetupItem &item, const Need &need);
    void planBuildOf(SetupItem &item, const QString &source);
    void weighPlan(SetupItem &item, const Plan &plan);
    const QList<CompiledPackage> &extensions() const { return m_extensions.get(); }
    Sentence whyItDoesNotFit(const QString &target) const;
    std::optional<BuildRecord> ownBuildOf(const QString &name, const QString &source = {}) const;
    QList<SetupItem> brokenExtensionsBeside(const QList<SetupItem> &items);

    const Knowledge &m_knowledge;
    const Setup &m_setup;
    QString m_folder;
    Task m_task;
    QHash<QString, QString> m_installedByFamily;
    QList<BuildRecord> m_ownBuilds; ///< Those that stand in this Python, newest first.
    InstalledExtensions m_extensions;
    QMap<QString, QString> m_plannedParts; ///< The path of the part that gives each package.
};

/// What a set-up asks of each of its builds.
BuildRequest buildRequestOf(const SetupRequest &setup, const QString &source);

/// The pip requirements in a value of a cause or a fix, which has one on each line.
QStringList requirementsIn(const QString &value);

/// The packages that a fix installs, if it does nothing else and none of them is there yet.
QStringList packagesAddedBy(const QString &fix, const Facts &values, const Python &python);

} // namespace tw
