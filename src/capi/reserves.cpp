#include "capi/boundary.hpp"
#include "game/wording.hpp"
#include "json/write.hpp"

using namespace embattle;
using namespace embattle::capi;

static_assert(EMB_GROUP_LOST == static_cast<int>(Progress::lost) &&
              EMB_WAY_ANYWHERE == static_cast<int>(Way::anywhere));

namespace {

NamedReserve legal_reserve(const Scenario& scenario, Side side, const int32_t* groups,
                           size_t count) {
  NamedReserve named = to_groups(scenario.armies[side], groups, count);
  if (const Verdict refusal = named ? check_reserves(scenario, side, *named) : kLegal) {
    refuse(*refusal, explain(scenario, side, *refusal));
  }
  return named;
}

IdRange<GroupId> groups_of(const Game& game, int32_t side) {
  return game.state().army(to_side(side)).groups;
}

}  // namespace

emb_status emb_scenario_odds(const emb_scenario* scenario, int32_t side, const int32_t* reserves,
                             size_t count, int32_t turns, emb_text** json, emb_error** error) {
  return guarded(error, [&] {
    const NamedReserve named = legal_reserve(need(scenario), to_side(side), reserves, count);
    const ReserveOdds odds =
        reserve_odds(need(scenario), to_side(side), named, in_range(turns, 1, kLastTurn, "turns"));
    give(need(json, "json"), write_odds(need(scenario), odds));
  });
}

emb_status emb_game_odds(const emb_game* game, int32_t viewer, int32_t side,
                         const int32_t* reserves, size_t count, int32_t turns, emb_text** json,
                         emb_error** error) {
  return guarded(error, [&] {
    const Scenario& scenario = *need(game).scenario();
    if (!speaks_for(to_viewer(viewer), to_side(side))) {
      refuse({Reason::wrong_actor, ""},
             "Only " + scenario.armies[to_side(side)].name + " or the umpire may know those odds.");
    }
    const NamedReserve named = legal_reserve(scenario, to_side(side), reserves, count);
    const ReserveOdds odds = reserve_odds(need(game).state(), to_side(side), named,
                                          in_range(turns, 1, kLastTurn, "turns"));
    give(need(json, "json"), write_odds(scenario, odds));
  });
}

emb_status emb_reserves_next_turn(emb_game* game, emb_error** error) {
  return guarded(error, [&] { return take(need(game), NextTurn{}, error); });
}

emb_status emb_reserves_release(emb_game* game, int32_t side, int32_t group, emb_error** error) {
  return guarded(error, [&] {
    return take(need(game), Release{to_side(side), groups_of(need(game), side).nth(group)}, error);
  });
}

emb_status emb_reserves_call(emb_game* game, int32_t side, int32_t group, int32_t delay,
                             emb_error** error) {
  return guarded(error, [&] {
    const Call call{to_side(side), groups_of(need(game), side).nth(group),
                    in_range(delay, 0, kLastTurn, "delay")};
    return take(need(game), call, error);
  });
}

emb_status emb_reserves_where(const emb_game* game, int32_t viewer, int32_t side, int32_t group,
                              int32_t* status, int32_t* place, int32_t* way, int32_t* ready,
                              emb_error** error) {
  return guarded(error, [&] {
    const View view(need(game).state(), to_viewer(viewer));
    const auto known = view.group(
        to_known_id(groups_of(need(game), side), group, view.speaks_for(to_side(side)), "group"));
    need(status, "status") = known ? static_cast<int32_t>(known->progress) : EMB_NONE;
    put(place, known ? known->place : EMB_NONE);
    put(way, known ? or_none(known->way) : EMB_NONE);
    put(ready, known ? or_none(known->ready) : EMB_NONE);
  });
}
