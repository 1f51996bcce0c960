#pragma once

#include <QString>

namespace tw {

/// The organisation whose signature a program carries, if Windows trusts it and the file is unchanged. Otherwise, and
/// on other systems, it is empty.
QString trustedSignerOf(const QString &program);

} // namespace tw
