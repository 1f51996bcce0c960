#pragma once

#include "core/base/language.h"
#include "core/base/sentence.h"

namespace tw {

/// `source`, if `text` was made from it. Otherwise the text as it stands.
inline Sentence sourceOrVerbatim(const QString &text, const Sentence &source)
{
    return source.text() == text ? source : Sentence(text);
}

/// For a build's log. That goes into reports as it is, so it is English, like the compilers' output in it.
inline QString inEnglish(const Sentence &sentence)
{
    const EnglishScope english;
    return sentence.text();
}

} // namespace tw
