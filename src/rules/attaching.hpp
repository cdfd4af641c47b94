// Leaders that join units, and cargo that embarks in transports.
#pragma once

#include "state/attachments.hpp"
#include "state/refusal.hpp"

namespace embattle {

// What a refusal with the reason cannot_join or cannot_embark carries as its amount.
enum class AttachBar : std::uint8_t { not_such, taken, not_free, other_player, no_room };

Objection check_join(const State& state, Side side, UnitId leader, UnitId host);
void join(State& state, UnitId leader, UnitId host);
Objection check_embark(const State& state, Side side, UnitId cargo, UnitId transport);
void embark(State& state, UnitId cargo, UnitId transport);

// Removes, loses or sets aside a unit, and with it its leader and its cargo.
void take_out(State& state, UnitId id, Status status);

}  // namespace embattle
