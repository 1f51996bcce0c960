#pragma once

#include "core/base/json_fwd.h"
#include "core/base/sentence.h"

#include <memory>

namespace tw {

/// A file in resources/fixes/. core/fix/ carries out its action.
struct FixInfo
{
    enum class Scope {
        Build, ///< Changes one build's settings, and nothing on disk.
        Disk,  ///< Changes files or packages, after a preview.
        Manual ///< Only the user can do it.
    };

    struct Cost
    {
        QString size;
        QString time;
        QString risk;
        bool admin = false;
    };

    QString id;
    QString title;
    QString description;
    QStringList steps; ///< How to do it by hand, in order.
    Scope scope = Scope::Manual;
    bool automatic = false; ///< Safe enough for `--auto-fix`.
    Cost cost;
    std::shared_ptr<const Json> action; ///< An object with a "kind"; null for a manual fix.
    Facts values;                       ///< What the cause passes to it, such as "package" and "version".
    bool lastResort = false;            ///< Offered after the fixes that the user must carry out by hand.
    Sentence titleSource;               ///< What `title` was made from.
    bool leads = false;                 ///< Its cause puts it first, even though only the user can do it.
};

} // namespace tw
