#pragma once

#include <QString>

namespace tw {

/// What `pip install` would read for an option such as "index-url" from its configuration files; empty if it is not
/// set. With the `prefix` of a Python, that Python's own file counts too.
QString pipConfigValue(const QString &option, const QString &prefix = {});

} // namespace tw
