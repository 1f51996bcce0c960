#pragma once

#include "core/base/result.h"

#include <QStringConverter>
#include <QStringList>

#include <optional>

namespace tw {

/// How a log's bytes are to be read. The default is the encoding of its byte-order mark, or else UTF-8.
struct LogEncoding
{
    QString name; ///< As the user gave it; empty for the default.
    std::optional<QStringConverter::Encoding> builtIntoQt;
    int codePage = 0; ///< Windows' number for any other encoding.
};

/// Takes names such as "utf-16le", "cp1251", "windows-1251", "936", "GBK" and "Shift_JIS". Any other is bad input.
Result<LogEncoding> logEncodingNamed(const QString &name);

/// The names that logs from Windows need most often, to offer as a choice.
QStringList usualEncodingNames();

} // namespace tw
