#include "state/action.hpp"

namespace embattle {
namespace {

template <typename Body>
auto named_side(const Body& body, int /*preferred*/) -> std::optional<decltype(Body::side)> {
  return body.side;
}

template <typename Body>
std::optional<Side> named_side(const Body& /*body*/, char /*fallback*/) {
  return std::nullopt;
}

}  // namespace

std::optional<Side> side_of(const Action& action) {
  return std::visit([](const auto& body) { return named_side(body, 0); }, action);
}

}  // namespace embattle
