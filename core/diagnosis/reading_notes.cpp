#include "core/diagnosis/reading_notes.h"

namespace tw {

QString lostLettersNote(const Diagnosis &diagnosis)
{
    if (!diagnosis.lostLetters)
        return {};
    if (diagnosis.encoding.name.isEmpty())
        return Tr::tr("This log is not all UTF-8, so letters may have been lost.");
    return Tr::tr("This log is not all %1, so letters may have been lost.").arg(diagnosis.encoding.name);
}

QString skimmingNote(const Diagnosis &diagnosis)
{
    if (diagnosis.skimmedFrom == 0)
        return {};
    return Tr::tr("From line %1 on, too many lines look like known errors to check each in full, so a cause may have "
                  "been missed. If the answer does not fit, copy the part around the first error into a new file.")
        .arg(diagnosis.skimmedFrom);
}

} // namespace tw
