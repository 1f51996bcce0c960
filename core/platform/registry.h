#pragma once

#include <QStringList>

#include <memory>

namespace tw {

/// Read-only access to the 64-bit view of the Windows registry. A key is written "HKLM/SOFTWARE/Python" or
/// "HKCU/...". Whatever is missing or unreadable is empty.
class Registry
{
public:
    Registry() = default;
    virtual ~Registry() = default;
    Q_DISABLE_COPY_MOVE(Registry)

    virtual QStringList subkeys(const QString &key) const = 0;
    /// A text with its variables expanded, or a number in decimal. An empty name means the key's default value.
    virtual QString value(const QString &key, const QString &name) const = 0;
};

/// This machine's registry, which is empty on Linux.
std::shared_ptr<const Registry> systemRegistry();

} // namespace tw
