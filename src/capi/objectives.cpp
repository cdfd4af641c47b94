#include "capi/boundary.hpp"
#include "model/quantities.hpp"
#include "rules/capture.hpp"

using namespace embattle;
using namespace embattle::capi;

static_assert(EMB_SITE_FIXED == static_cast<int>(Site::fixed));

namespace {

IdRange<UnitId> defenders(const Game& game) {
  return game.state().army(defender_of_next(game.state())).units;
}

PlaceObjective to_action(const Game& game, int32_t side, int32_t site, int32_t unit, double x,
                         double y) {
  PlaceObjective action{to_side(side), constant<Site>(site, "site"), {}, {}};
  if (takes_a_point(action.site)) action.at = {to_length(x), to_length(y)};
  if (action.site == Site::battery) action.unit = defenders(game).nth(unit);
  return action;
}

KnownObjective numbered(const View& view, int32_t number) {
  for (const KnownObjective& objective : view.objectives()) {
    if (objective.number == number) return objective;
  }
  bad_argument("there is no objective " + std::to_string(number));
}

}  // namespace

emb_status emb_objective_sites(const emb_game* game, int32_t side, int32_t* sites, size_t capacity,
                               size_t* needed, emb_error** error) {
  return guarded(error, [&] {
    const Seat seat(need(game).state(), to_side(side));
    std::vector<int32_t> found;
    if (seat.decision() == Verb::place_objective) {
      for (const Site site : seat.sites()) found.push_back(static_cast<int32_t>(site));
    }
    give(found, sites, capacity, needed);
  });
}

emb_status emb_objective_check(const emb_game* game, int32_t side, int32_t site, int32_t unit,
                               double x, double y, emb_error** error) {
  return guarded(error, [&] {
    return check(need(game), to_action(need(game), side, site, unit, x, y), error);
  });
}

emb_status emb_objective_place(emb_game* game, int32_t side, int32_t site, int32_t unit, double x,
                               double y, emb_error** error) {
  return guarded(error, [&] {
    return take(need(game), to_action(need(game), side, site, unit, x, y), error);
  });
}

emb_status emb_objective_suggest(const emb_game* game, int32_t side, const char* bot, uint64_t seed,
                                 int32_t* site, int32_t* unit, double* x, double* y,
                                 emb_error** error) {
  return guarded(error, [&] {
    need_all({site, unit, x, y}, "site, unit, x, y");
    to_bot(bot);
    const bool holds_card =
        decision_due(need(game).state(), to_side(side)) == Verb::place_objective;
    const auto next = holds_card ? suggestion(need(game), to_side(side), bot, seed) : std::nullopt;
    const PlaceObjective action = next ? std::get<PlaceObjective>(*next) : PlaceObjective{};
    const Point at = takes_a_point(action.site) ? action.at : Point{};
    *site = next ? static_cast<int32_t>(action.site) : EMB_NONE;
    *unit = action.unit ? action.unit.index - defenders(need(game)).first : EMB_NONE;
    *x = in_units(at.x);
    *y = in_units(at.y);
  });
}

emb_status emb_objective_count(const emb_game* game, int32_t* count, emb_error** error) {
  return guarded(error, [&] {
    const std::vector<Objective>& objectives = need(game).state().objectives;
    need(count, "count") = objectives.empty() ? 0 : objectives.back().number;
  });
}

emb_status emb_objective_where(const emb_game* game, int32_t viewer, int32_t number, int32_t* site,
                               double* x, double* y, int32_t* defender, int32_t* holder,
                               int32_t* card, int32_t* value, emb_error** error) {
  return guarded(error, [&] {
    const KnownObjective known = numbered({need(game).state(), to_viewer(viewer)}, number);
    put(site, known.site);
    put(x, in_units(known.at.x));
    put(y, in_units(known.at.y));
    put(defender, or_none(known.defender));
    put(holder, or_none(known.holder));
    put(card, or_none(known.card));
    put(value, or_none(known.value));
  });
}

emb_status emb_objective_capture(emb_game* game, int32_t side, int32_t number, int32_t* restore,
                                 int32_t* losses, emb_error** error) {
  return guarded(error, [&] {
    const emb_status status = take(need(game), Capture{to_side(side), number}, error);
    if (status != EMB_OK) return status;
    const auto* event = need(game).state().capture_due
                            ? nullptr
                            : std::get_if<events::Capture>(&need(game).events().back().body);
    put(restore, event != nullptr ? event->restore : EMB_NONE);
    put(losses, event != nullptr ? event->losses : EMB_NONE);
    return status;
  });
}

emb_status emb_objective_in_range(const emb_game* game, int32_t viewer, int32_t side,
                                  int32_t number, int32_t* units, size_t capacity, size_t* needed,
                                  emb_error** error) {
  return guarded(error, [&] {
    const State& state = need(game).state();
    const View view(state, to_viewer(viewer));
    std::vector<int32_t> found;
    for (const events::Mention near :
         units_in_range(state, to_side(side), numbered(view, number).at)) {
      if (view.unit(near.unit))
        found.push_back(near.unit.index - state.army(to_side(side)).units.first);
    }
    give(found, units, capacity, needed);
  });
}

emb_status emb_objective_score(const emb_game* game, int32_t side, int32_t* score,
                               emb_error** error) {
  return guarded(error,
                 [&] { need(score, "score") = score_of(need(game).state(), to_side(side)); });
}

emb_status emb_objective_split(int32_t value, int32_t* restore, int32_t* losses,
                               emb_error** error) {
  return guarded(error, [&] {
    need_all({restore, losses}, "restore, losses");
    const Split split = split_of(in_range(value, 0, INT32_MAX, "value"));
    *restore = split.restore;
    *losses = split.losses;
  });
}
