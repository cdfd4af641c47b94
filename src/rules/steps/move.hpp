// Moves that a step allows before the battle.
#pragma once

#include <vector>

#include "where/where.hpp"

namespace embattle {

// These are for the side from which a move is due.
Objection check_mover(const State& state, Side side, Piece piece);
std::vector<Piece> list_movers(const State& state, Side side);

// These take a piece that may move.
std::optional<Length> move_allowance(const State& state, Side side, Piece piece);
Objection check_step_move(const State& state, Side side, Piece piece, const Bases& there);
Bounds moving_bounds(const State& state, Side side, Piece piece, Facing facing);
void note_move(State& state, Side side, Piece piece);

// A piece on the table, as a `where` takes it.
Subject subject_of(const State& state, Side side, Piece piece);

}  // namespace embattle
