#pragma once

#include <QString>

namespace tw {

/// Decodes lines that are not UTF-8. One log mixes the code pages of several programs, so each line is judged anew:
/// the page wins under which it reads most like a language.
class LegacyDecoder
{
public:
    QString decode(QByteArrayView line);

private:
    QString decodeInBestPage(QByteArrayView bytes);

    int m_lastPage = 1252;
};

} // namespace tw
