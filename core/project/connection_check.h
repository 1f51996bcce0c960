#pragma once

#include "core/base/json_fwd.h"
#include "core/base/result.h"
#include "core/base/task.h"
#include "core/knowledge/knowledge.h"

#include <optional>

namespace tw {

/// Whether one service can be reached on the present route. It holds no password.
struct ConnectionCheck
{
    QString service;
    QString host;  ///< The one that was asked: the service's own or its mirror's.
    QString proxy; ///< Empty for a direct connection.
    std::optional<Error> problem;

    /// The host and the way to it, for the user.
    QString way() const;
};

/// Asks all services in services.json at the same time, each for the start of one page.
QList<ConnectionCheck> checkConnections(const Knowledge &knowledge, const Task &task);

Json connectionCheckToJson(const ConnectionCheck &check);

} // namespace tw
