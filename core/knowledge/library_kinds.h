#pragma once

#include "core/knowledge/knowledge.h"

namespace tw {

/// What it means that a library does not serve a compiled file: an entry of library-kinds.json.
struct LibraryKind
{
    QString id = u"other"_s; ///< "cuda", "torch", "openmp"
    QString builtFor;        ///< The version of CUDA or Python that the library's name shows.
    QString whenAbsent;      ///< The id of the cause, if the library is not found.
    QString whenLacking;     ///< The same if it is found, and lacks a symbol.
    qsizetype rank = 0;      ///< A fault of a lower rank explains those of higher ones.
};

/// By the library's file name, or by the symbol where the library says nothing. Either may be empty.
LibraryKind kindOfLibrary(const Knowledge &knowledge, const QString &library, const QString &symbol,
                          const Facts &facts);

} // namespace tw
