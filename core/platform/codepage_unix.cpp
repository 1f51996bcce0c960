#include "core/platform/codepage.h"

#include <QSysInfo>

#include <iconv.h>

#include <map>
#include <memory>

namespace tw {
namespace {

/// Opening a converter loads a library, so each thread keeps those that it has used. Null for an unknown page.
iconv_t converterFor(int codePage)
{
    thread_local std::map<int, std::shared_ptr<void>> converters;
    const auto [entry, isNew] = converters.try_emplace(codePage);
    if (isNew) {
        const char *target = QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "UTF-16LE" : "UTF-16BE";
        iconv_t opened = iconv_open(target, ("CP" + QByteArray::number(codePage)).constData());
        if (reinterpret_cast<qintptr>(opened) != -1)
            entry->second.reset(opened, iconv_close);
    }
    return entry->second.get();
}

} // namespace

std::optional<QString> decodeCodePage(QByteArrayView bytes, int codePage)
{
    iconv_t converter = converterFor(codePage);
    if (!converter)
        return std::nullopt;
    if (bytes.isEmpty())
        return QString();
    QString text(bytes.size(), Qt::Uninitialized);
    char *input = const_cast<char *>(bytes.data());
    char *output = reinterpret_cast<char *>(text.data());
    size_t inputLeft = bytes.size();
    size_t outputLeft = text.size() * sizeof(QChar);
    if (iconv(converter, &input, &inputLeft, &output, &outputLeft) == size_t(-1))
        return std::nullopt;
    text.chop(qsizetype(outputLeft / sizeof(QChar)));
    return text;
}

} // namespace tw
