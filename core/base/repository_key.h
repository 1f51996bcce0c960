#pragma once

#include "core/base/text.h"

#include <QRegularExpression>

namespace tw {

/// "git@github.com:Owner/Name.git" and "https://github.com/owner/name/" both give "github.com/owner/name".
inline QString repositoryKey(const QString &url)
{
    static const QRegularExpression decoration(uR"(^\w+://([^/@]*@)?(www\.)?|^[^/@:]+@|(\.git)?/*$)"_s);
    return url.toLower().remove(decoration).replace(u':', u'/');
}

} // namespace tw
