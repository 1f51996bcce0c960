#pragma once

#include "core/base/json.h"
#include "core/knowledge/cause_file.h"
#include "core/knowledge/knowledge.h"

#include <map>

namespace tw {

/// The files of one or more roots, parsed.
struct KnowledgeFiles
{
    std::map<QString, Cause> causes;
    std::map<QString, FixFile> fixes;
    LogSigns signs;
    QMap<QString, Recipe> recipes;
    QMap<QString, PublisherFile> publishers;
    QMap<QString, Patch> patches;
    QMap<QString, HeaderTrap> traps;
    QMap<QString, Guide> guides;
    Tables tables;
    QMap<QString, Json> listFiles;       ///< By name, such as "downloads" or "compatibility".
    QMap<QString, QByteArray> documents; ///< By path.
    QMap<QString, QString> smokeTests;   ///< For runPythonScript(), by the name that recipes use.
    QMap<QString, QString> origins;      ///< Where each item was read, by a name such as "causes/disk-full".
    QStringList problems;
};

/// Whether `root` has anything for addRoot().
bool holdsKnowledge(const QString &root);

/// Lays the files under `root` over `files`. One that is faulty by itself is left out, and named in the problems.
void addRoot(KnowledgeFiles &files, const QString &root, PatternCheck check);

/// Checks the fact names and ids that the files refer to, and names each fault in the problems. A cause or recipe loses
/// only its faulty part. Any other item goes back to what it was in `below`.
void checkReferences(KnowledgeFiles &files, const KnowledgeFiles &below);

} // namespace tw
