#pragma once

#include <QStringList>

// The facts that the code supplies, and that knowledge files may therefore name. docs/knowledge.md explains each.

namespace tw {

/// For the rules of recipes, traps and tables. Each header trap adds one of its own.
QStringList planFactNames();

/// For causes and guides. A cause's patterns add their named groups, and log-signs.json what it reads from a log.
QStringList diagnosisFactNames();

} // namespace tw
