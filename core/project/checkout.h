#pragma once

#include "core/base/task.h"
#include "core/knowledge/knowledge.h"
#include "core/machine/machine.h"

#include <memory>

namespace tw {

/// A repository that has been downloaded into a work folder, to be read. That folder ends with this object.
class Checkout
{
public:
    static Result<std::shared_ptr<const Checkout>> download(const Knowledge &knowledge, const QString &address,
                                                            const Machine &machine, const Task &task);
    /// What its folder is called.
    static QString nameOf(const QString &address);

    Checkout(QString workFolder, QString address);
    ~Checkout();
    Q_DISABLE_COPY_MOVE(Checkout)

    QString folder() const;

    /// Makes `target` a copy of it, as a journalled change.
    Status putInPlace(const QString &target, const QString &changeGroup, const Task &task) const;

private:
    QString m_workFolder;
    QString m_address;
};

} // namespace tw
