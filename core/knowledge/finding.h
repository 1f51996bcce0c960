#pragma once

#include "core/base/sentence.h"
#include "core/log/encoding.h"

#include <QList>

namespace tw {

enum class Confidence { Possible, Likely, Certain };

class JsonReader;

/// "certain", "likely" or "possible".
QString confidenceId(Confidence confidence);

/// The same word in the user's language.
QString confidenceLabel(Confidence confidence);

/// The "confidence" of a finding or of a rule.
Confidence readConfidence(const JsonReader &reader);

struct Evidence
{
    qint64 line = 0; ///< From 1, in the log as it was given; 0 for evidence that is no log line.
    QString text;
    Sentence source; ///< What `text` was made from, if these are Torchwright's own words.
};

/// One cause, as found. It holds no sentence of ours, so a stored one can be described in any language.
struct Finding
{
    QString id;
    Confidence confidence = Confidence::Possible;
    QList<Evidence> evidence;
    Facts values; ///< What its patterns' named groups captured. Data from a log: never a path to act on.
    /// The id of the fix that the planner found to be the smallest change on this machine; usually empty.
    QString preferredFix;
    QString subject;         ///< The node pack or else the package that it is about; empty if that is not known.
    qint64 decidingLine = 0; ///< That of its best rule. It is not stored.
};

/// Whether it says what went wrong, and not only that something did.
bool namesACause(const Finding &finding);

/// Its subject, and the package too if the subject is a node pack: "ComfyUI-MeshPaint: pytorch3d".
QString subjectLabel(const Finding &finding);

struct Diagnosis
{
    QList<Finding> causes; ///< Best first; empty for a good build.
    Facts facts;
    LogEncoding encoding;     ///< In which the log was read.
    bool lostLetters = false; ///< Some of the log's bytes were no text in that encoding.
    qint64 skimmedFrom = 0;   ///< The first line that the limit on work kept from a full check; 0 for none.
    QList<Finding> past;      ///< What went wrong in earlier attempts of the same log, oldest first.
    /// Where the log says that its Python and its ComfyUI lie, with forward slashes. They are only for comparing.
    QString pythonFolder;
    QString applicationFolder;
};

} // namespace tw
