#pragma once

#include <QList>
#include <QString>

namespace tw {

/// The spelling that patterns see: one space for a run of white space, one "/" for a run of backslashes, and plain
/// quotes. `origins` receives, for each character and for the end, its place in `text`.
QString normalForm(QStringView text, QList<qsizetype> *origins = nullptr);

/// The spelling that the prefilter sees. It has no case, white space, slashes or quotes, so a text, its normal form
/// and any wrapping of it have the same skeleton. Writes at most `utf8.size()` bytes, and gives their end.
char *writeSkeleton(QByteArrayView utf8, char *output);
QByteArray skeletonOf(QStringView text);
bool isSkeletonByte(uchar byte);

} // namespace tw
