// Moves that a step allows before the battle.
#pragma once

#include <vector>

#include "where/where.hpp"

namespace embattle {

// These are for the side from which a move is due.
Objection check_mover(const State& state, Side side, UnitOrBlind piece);
std::vector<UnitOrBlind> list_movers(const State& state, Side side);

// These take a piece that may move.
std::optional<Length> move_allowance(const State& state, Side side, UnitOrBlind piece);
Objection check_step_move(const State& state, Side side, UnitOrBlind piece, const Bases& there);
Bounds moving_bounds(const State& state, Side side, UnitOrBlind piece, Facing facing);
void note_move(State& state, Side side, UnitOrBlind piece);

// A piece on the table, as a `where` takes it.
Subject subject_of(const State& state, Side side, UnitOrBlind piece);

}  // namespace embattle
