// Telling a user which name he probably meant.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace embattle {

// The known name that `given` is a likely slip for, if any.
std::optional<std::string> nearest_name(std::string_view given,
                                        const std::vector<std::string>& known);

// `unknown type "batalion"; did you mean "battalion"?`, or else a list of what is known.
std::string unknown_name(std::string_view kind, std::string_view given,
                         const std::vector<std::string>& known);

}  // namespace embattle
