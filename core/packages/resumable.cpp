#include "core/packages/resumable.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/store/own_folder.h"
#include "core/store/store.h"

namespace tw {

Download resumable(Download download)
{
    constexpr qsizetype nameLength = 16;
    const QString parts = dataPath(u"downloads/wheel-parts"_s);
    const Status claimed = claimFolder(parts);
    claimed.logIfFailed();
    // Several servers use the same file names, so the address names the part.
    if (claimed)
        download.part = parts + u'/' + sha256(download.url.toEncoded(QUrl::RemoveQuery)).left(nameLength);
    download.persistent = true;
    return download;
}

} // namespace tw
