#include "core/platform/codepage.h"

#include <QStringDecoder>

namespace tw {

std::optional<DecodedText> decodeCodePage(QByteArrayView bytes, int codePage)
{
    // To ICU, "cp949" is IBM's page of that number and "windows-949" is Microsoft's.
    const QByteArray name = "windows-" + QByteArray::number(codePage);
    QStringDecoder decoder(name.constData(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid())
        return std::nullopt;
    const QString text = decoder.decode(bytes);
    return DecodedText{.text = text, .lostLetters = decoder.hasError()};
}

int systemCodePage()
{
    return 0;
}

} // namespace tw
