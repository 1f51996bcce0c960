#pragma once

#include <nlohmann/json_fwd.hpp>

namespace tw {

using Json = nlohmann::ordered_json;

} // namespace tw
